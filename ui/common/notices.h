#pragma once

#include "core/document/check_status.h"
#include "ui/common/text.h"

#include <QColor>
#include <QStringList>

namespace revprobe::ui {

inline constexpr QColor alertTint(220, 50, 40);

/// As plain sentences. Empty for a pair that was checked like any other.
inline QString describeNotices(const CheckStatus& status) {
    QStringList sentences;
    for (const Notice& notice : status.notices()) {
        sentences << translated(notice.text);
    }
    return sentences.join(' ');
}

} // namespace revprobe::ui
