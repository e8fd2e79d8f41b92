#include "ui/reports/summary_figure.h"

#include "core/base/files.h"
#include "core/workflow/export/export.h"
#include "ui/common/text.h"
#include "ui/plots/drawing.h"
#include "ui/plots/plot.h"
#include "ui/reading/legend.h"
#include "ui/reading/summary_view.h"

#include <QBoxLayout>
#include <QPainter>
#include <QtMath>

namespace revprobe::ui {

void saveSummaryFigure(const DocumentResult& result, float threshold, const std::filesystem::path& file) {
    const QString ending = fromPath(file.extension()).toLower();
    if (ending != ".svg" && ending != ".pdf") {
        throw Error("%1: a figure is saved as .svg or .pdf.", file);
    }
    if (!result.checked()) {
        throw Error("Document %1 is not scored. Probe and score the project first.", result.document.content.id);
    }
    QWidget page;
    page.setPalette(Plot::paperColours());
    auto* text = new SummaryView;
    auto* legend = new Legend;
    auto* layout = new QVBoxLayout(&page);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(text);
    layout->addWidget(legend);
    text->setFrameShape(QFrame::NoFrame);
    text->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->setFixedWidth(95 * text->fontMetrics().averageCharWidth());
    text->present(std::make_shared<DocumentResult>(result));
    text->setThreshold(threshold);
    if (ending == ".svg") {
        // Outlined letters are drawn as shapes. As text, a viewer's own font would move them away from their marks.
        QTextCursor all(text->document());
        all.select(QTextCursor::Document);
        QTextCharFormat outlined;
        outlined.setTextOutline(QPen(Qt::transparent, 0.01));
        all.mergeCharFormat(outlined);
    }
    legend->present(&result, threshold);
    // Only a widget that counts as shown lays its text out.
    page.setAttribute(Qt::WA_DontShowOnScreen);
    page.show();
    text->setFixedHeight(qCeil(text->document()->size().height()));
    page.resize(layout->sizeHint());
    layout->activate();
    const Drawing draw = [&](QPaintDevice& device) {
        QPainter painter(&device);
        page.render(&painter);
    };
    const QByteArray bytes = (ending == ".svg" ? svgOf : pdfOf)(draw, page.size(), page.logicalDpiX());
    checkOutputFile(file);
    replacePrivateFile(file, [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
}

} // namespace revprobe::ui
