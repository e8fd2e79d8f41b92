#pragma once

#include "core/base/message.h"

#include <optional>

namespace revprobe {

/// Something that an import left out, cut or did not understand. It stays with the pair.
struct ImportNote {
    enum class Kind {
        Struck,
        Hidden,
        Comments,
        Picture,
        UnknownSymbol,
        UnknownPart,
        Equation,
        ScannedPage,
        RecognisedText,
        UnreadText,
        OtherSections,
        MarkupRemoved,
        MarkupKept,
        CutCell,
        HiddenRow,
        UnreadFile,
        UnknownOrder,
        Status,
        OnePage,
        LabelOutside
    };

    Kind kind = Kind::Struck;
    /// Such as a file's name or a page's number, and never patient text.
    std::string detail;
    /// "summary", "source" or a source's title. Empty for the pair as a whole.
    std::string where;

    Message describe() const;
    bool operator==(const ImportNote&) const = default;
};

/// As files spell it: "struck-text".
const char* keyOf(ImportNote::Kind kind);
std::optional<ImportNote::Kind> findImportNoteKind(std::string_view key);

/// Adds those that the list lacks. One that has no place yet gets `where`.
void addNotes(std::vector<ImportNote>& notes, std::vector<ImportNote> more, std::string_view where = {});

} // namespace revprobe
