#include "ui/reading/hard_wraps.h"

#include <QRegularExpression>
#include <QStringList>

namespace revprobe::ui {

QString joinHardWraps(QString text) {
    const QStringList lines = text.split('\n');
    const qsizetype width = std::ranges::max(lines, {}, &QString::size).size();
    if (width < 55 || width > 100) {
        return text;
    }
    // A word, not a bullet, an item's number or a heading.
    static const QRegularExpression firstWord(R"(^(?!\d+[.)]\s|[A-Z][A-Za-z ]*:)[\w(]\S*)");
    constexpr int raggedness = 5;
    qsizetype lineEnd = -1;
    for (qsizetype line = 0; line + 1 < lines.size(); ++line) {
        lineEnd += lines[line].size() + 1;
        const qsizetype word = firstWord.match(lines[line + 1]).capturedLength();
        if (word > 0 && lines[line].size() + word + raggedness >= width) {
            text[lineEnd] = ' ';
        }
    }
    return text;
}

} // namespace revprobe::ui
