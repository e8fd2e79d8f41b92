#pragma once

#include <QTextDocument>

namespace revprobe::ui {

/// What an editor holds that was given `original`: with its line ends and its no-break spaces, which Qt's plain text
/// loses.
inline std::string typedText(const QTextDocument& document, const std::string& original) {
    if (!document.isModified()) {
        return original;
    }
    return document.toRawText()
        .replace(QChar::LineSeparator, QChar::ParagraphSeparator)
        .replace(QChar::ParagraphSeparator, original.find("\r\n") == std::string::npos ? "\n" : "\r\n")
        .toStdString();
}

} // namespace revprobe::ui
