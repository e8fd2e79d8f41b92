#pragma once

#include "core/document/check_status.h"
#include "ui/common/text.h"

#include <QColor>
#include <QStringList>

namespace revprobe::ui {

inline constexpr QColor alertTint(220, 50, 40);
inline constexpr QColor importTint(230, 149, 0);

inline QString describeImportNotes(const std::vector<ImportNote>& notes) {
    QStringList sentences;
    for (const ImportNote& note : notes) {
        sentences << translated(note.describe());
    }
    return sentences.join(' ');
}

/// As plain sentences, without the import's notes. Empty for a pair that was checked like any other.
inline QString describeNotices(CheckStatus status) {
    status.importNotes.clear();
    QStringList sentences;
    for (const Notice& notice : status.notices()) {
        sentences << translated(notice.text);
    }
    return sentences.join(' ');
}

} // namespace revprobe::ui
