#include "ui/dialogs/card_dialog.h"

#include "core/engine/card.h"
#include "ui/common/html.h"
#include "ui/common/prompts.h"

#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace revprobe::ui {
namespace {

QString toHtml(const std::vector<std::vector<Message>>& table, const QColor& stripe) {
    QString html = R"(<table width="100%" cellspacing="0" cellpadding="4">)";
    for (std::size_t row = 0; row < table.size(); ++row) {
        html += row % 2 == 0 ? QString(R"(<tr bgcolor="%1">)").arg(stripe.name()) : "<tr>";
        for (std::size_t column = 0; column < table[row].size(); ++column) {
            html += QString(R"(<%1 align="%2">%3</%1>)")
                        .arg(row == 0 ? "th" : "td", column == 0 ? "left" : "right", escaped(table[row][column]));
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

CardDialog::CardDialog(const Detector& detector, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About the detector"));
    QString html;
    for (const auto& [heading, paragraphs, table] : cardOf(detector)) {
        html += "<h3>" + escaped(heading) + "</h3>";
        for (const Message& paragraph : paragraphs) {
            html += "<p>" + escaped(paragraph) + "</p>";
        }
        html += table.empty() ? QString() : toHtml(table, palette().color(QPalette::AlternateBase));
    }
    auto* text = new QTextBrowser;
    text->setObjectName("card");
    text->setAccessibleName(windowTitle());
    text->document()->setDocumentMargin(18);
    text->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addWidget(buttons);
    resizeInCharacters(this, {135, 50}, 1);
}

} // namespace revprobe::ui
