#include "core/document/import_note.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace {

struct Naming {
    const char* key;
    const char* pattern;
};

/// In the order of ImportNote::Kind.
constexpr std::array namings{
    Naming{"struck-text", translatable("Struck or deleted text was left out.")},
    Naming{"hidden-text", translatable("Hidden text was left out.")},
    Naming{"comments", translatable("Comments in the margin were left out.")},
    Naming{"picture", translatable("A picture or a drawing was not read.")},
    Naming{"unknown-symbol", translatable("A symbol was not understood, and is shown as a question mark.")},
    Naming{"unknown-part", translatable("An inserted or linked part was not read.")},
    Naming{"equation", translatable("An equation was read as one line.")},
    Naming{"scanned-page", translatable("Page %1 has no text, as in a scan, and was not read.")},
    Naming{"recognised-text",
           translatable("The text was recognised from a scan, and may have wrong letters or digits.")},
    Naming{"unread-text", translatable("Some text of page %1 could not be read, or runs off the page.")},
    Naming{"other-sections", translatable("Only two sections of the document were taken. Left out: %1.")},
    Naming{"markup-removed", translatable("The cell held %1, of which the text was taken.")},
    Naming{"markup-kept", translatable("The cell holds %1, which was kept because the labels point into it.")},
    Naming{"cut-cell", translatable("The cell has 32,767 characters, which is where Excel cuts a text.")},
    Naming{"hidden-row", translatable("The row is hidden in the workbook.")},
    Naming{"unread-file", translatable("A document was not read: %1.")},
    Naming{"unknown-order",
           translatable("The order of the notes is unclear from their dates. One that stands later counts as newer.")},
    Naming{"status", translatable("The document's status is “%1”.")},
    Naming{"one-page", translatable("The bundle is one page of several, so notes may be missing.")},
    Naming{"label-outside", translatable("A label outside the summary was passed over.")},
};

} // namespace

Message ImportNote::describe() const {
    Message what(namings.at(static_cast<std::size_t>(kind)).pattern, detail);
    if (where == "summary") {
        return Message("Summary: %1", what);
    }
    if (where == "source") {
        return Message("Note: %1", what);
    }
    return where.empty() ? what : Message("%1: %2", where, what);
}

const char* keyOf(ImportNote::Kind kind) {
    return namings.at(static_cast<std::size_t>(kind)).key;
}

std::optional<ImportNote::Kind> findImportNoteKind(std::string_view key) {
    const auto* found = std::ranges::find(namings, key, &Naming::key);
    if (found == namings.end()) {
        return std::nullopt;
    }
    return static_cast<ImportNote::Kind>(found - namings.begin());
}

void addNotes(std::vector<ImportNote>& notes, std::vector<ImportNote> more, std::string_view where) {
    for (ImportNote& note : more) {
        if (note.where.empty()) {
            note.where = where;
        }
        if (std::ranges::find(notes, note) == notes.end()) {
            notes.push_back(std::move(note));
        }
    }
}

} // namespace revprobe
