#pragma once

#include "core/document/alerts.h"
#include "core/document/import_note.h"
#include "core/document/omission.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace revprobe {

/// A span of the summary that the source does not support.
struct Label : Anchor {
    std::string type;
    std::string metadata = "{}"; ///< The label's other keys, as a JSON object.

    bool operator==(const Label&) const = default;
};

/// One of several documents that a summary was written from.
struct SourcePart {
    std::string title;
    std::string date; ///< As it was written.
    Span span;        ///< In the pair's source.

    /// "Progress note, 04 Dec".
    std::string caption() const;
    bool operator==(const SourcePart&) const = default;
};

/// A source note and one summary of it. Both are UTF-8, exactly as they were imported.
struct Document {
    std::string id;
    std::string source;
    std::string summary;
    std::string group; ///< Documents of one group stay on one side of every split. May be empty.
    std::string split; ///< The file's own "train", "test" and so on. May be empty.
    /// Unset: not annotated. Empty: annotated and clean.
    std::optional<std::vector<Label>> labels;
    std::string metadata = "{}"; ///< The record's other keys, as a JSON object.
    /// The oldest first. Empty if the source is one text without a title.
    std::vector<SourcePart> sourceParts;
    std::vector<ImportNote> importNotes;

    /// That of the part with this offset of the source; empty if there is none.
    std::string captionAt(int offset) const;
    /// The whole source, and then each of its parts.
    std::vector<std::string_view> sourceTexts() const;
    bool operator==(const Document&) const = default;
};

/// A row's number in a project.
using Key = std::int64_t;

/// One version of a document. Outside a project, its keys are 0.
struct StoredDocument {
    Key key = 0;
    Key version = 0;
    Document content;
    Alerts alerts;
};

/// A span of the summary that a detector marked, or that conflicts with the source.
struct Flag : Anchor {
    double score = 0; ///< 1 for a conflict.
    std::string type; ///< The likeliest of `errorTypes`; empty if the detector tells none.
    Severity severity = Severity::Low;
    /// In English. A conflict always has these two, and other flags once a FlagExplainer has filled them in.
    std::string reason;
    std::vector<Anchor> evidence;
};

} // namespace revprobe
