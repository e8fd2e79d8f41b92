#pragma once

#include "core/formats/documents/document_text.h"
#include "tests/support/support.h"

namespace revprobe::test {

inline QString codesOf(const std::vector<ImportNote>& notes) {
    QStringList codes;
    for (const ImportNote& note : notes) {
        codes << keyOf(note.kind);
    }
    codes.sort();
    return codes.join(' ');
}

/// A document's text, and after it the codes of its notes in braces.
inline QString shown(std::string bytes, const char* name = "f") {
    const ShownText read = readDocument(std::move(bytes), name);
    return QString::fromStdString(read.text) + (read.notes.empty() ? "" : " {" + codesOf(read.notes) + "}");
}

} // namespace revprobe::test
