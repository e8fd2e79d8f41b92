#include "ui/common/html.h"

namespace revprobe::ui {

QString escaped(std::string_view text) {
    return toQString(text).replace("\r\n", "\n").replace('\r', '\n').toHtmlEscaped();
}

QString escaped(const Message& message) {
    return translated(message).toHtmlEscaped();
}

QString signerText(const std::string& name, const std::string& account) {
    const std::string suffix = " (" + account + ")";
    return escaped(account.empty() || name == account || name.ends_with(suffix) ? name : name + suffix);
}

QString paragraph(const QString& html, const char* style) {
    return QString("<p class=\"") + style + "\">" + html + "</p>\n";
}

QString htmlTable(const QStringList& header, const QList<QStringList>& rows, const QList<int>& widths) {
    const auto rowOf = [&](const QStringList& cells, const QString& tag) {
        QString html = "<tr>";
        for (qsizetype column = 0; column < cells.size(); ++column) {
            html += "<" + tag + R"( align="left" valign="top")" +
                    (column < widths.size() ? QString(R"( width="%1%")").arg(widths[column]) : QString()) + ">" +
                    cells[column] + "</" + tag + ">";
        }
        return html + "</tr>\n";
    };
    QString html = R"(<table width="100%" cellspacing="0" cellpadding="4" style="border-collapse: collapse">)";
    html += header.isEmpty() ? QString() : "<thead>" + rowOf(header, "th") + "</thead>";
    for (const QStringList& row : rows) {
        html += rowOf(row, "td");
    }
    return html + "</table>\n";
}

} // namespace revprobe::ui
