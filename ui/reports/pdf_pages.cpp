#include "ui/reports/pdf_pages.h"

#include "ui/reports/sections.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <ostream>

namespace revprobe::ui {
namespace {

/// Qt would turn a picture into pixels.
class SvgPictures : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    QSizeF intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) override {
        return {format.toImageFormat().width(), format.toImageFormat().height()};
    }

    void drawObject(QPainter* painter, const QRectF& place, QTextDocument* /*document*/, int /*position*/,
                    const QTextFormat& format) override {
        QSvgRenderer(QByteArray::fromBase64(format.toImageFormat().name().section(',', 1).toLatin1()))
            .render(painter, place);
    }
};

/// Qt knows no rule against a heading at the foot of a page.
void keepHeadingsWithText(QTextDocument& document) {
    constexpr double leastRoom = 70;
    const auto pageOf = [&](double y) { return static_cast<int>(y / document.pageSize().height()); };
    const QAbstractTextDocumentLayout* layout = document.documentLayout();
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1 && document.pageCount() > 1) {
            const QRectF heading = layout->blockBoundingRect(block);
            const double next = layout->blockBoundingRect(block.next()).top();
            if (pageOf(std::max(heading.bottom() + leastRoom, next + leastRoom / 2)) > pageOf(heading.top())) {
                format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
                QTextCursor(block).setBlockFormat(format);
            }
        }
    }
}

} // namespace

void writePdf(const PdfStyle& style, const Sections& sections, std::ostream& out) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(style.title);
    writer.setCreator("RevProbe " REVPROBE_VERSION);
    writer.setResolution(96);
    writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, QMarginsF(15, 15, 15, 12), QPageLayout::Millimeter});
    QPainter painter(&writer);
    QFont font("sans-serif");
    font.setPixelSize(10);
    font.setHintingPreference(QFont::PreferNoHinting);
    constexpr int footerHeight = 28;
    const QSizeF body(writer.width(), writer.height() - footerHeight);
    int pages = 0;
    sections([&](const QString& html, const QString& subject) {
        SvgPictures pictures;
        QTextDocument document;
        document.documentLayout()->registerHandler(QTextFormat::ImageObject, &pictures);
        document.setDefaultFont(font);
        document.setUseDesignMetrics(true);
        document.setDocumentMargin(0);
        document.setDefaultStyleSheet(style.styleSheet);
        document.setHtml("<body>" + html + "</body>");
        document.setPageSize(body);
        keepHeadingsWithText(document);
        for (int page = 0; page < document.pageCount(); ++page) {
            if (pages++ > 0) {
                writer.newPage();
            }
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = QRectF(QPointF(0, page * body.height()), body);
            context.palette.setColor(QPalette::Text, Qt::black);
            painter.save();
            painter.translate(0, -context.clip.top());
            painter.setClipRect(context.clip);
            document.documentLayout()->draw(&painter, context);
            painter.restore();
            painter.setFont(font);
            painter.setPen(Qt::darkGray);
            const QRectF footer(0, body.height(), body.width(), footerHeight);
            painter.drawText(footer, Qt::AlignBottom, style.footer);
            painter.drawText(footer, Qt::AlignBottom | Qt::AlignRight,
                             painter.fontMetrics().elidedText(subject, Qt::ElideMiddle, writer.width() / 2) + "    " +
                                 ReportSections::tr("Page %1").arg(pages));
        }
    });
    painter.end();
    out.write(buffer.data().constData(), buffer.data().size());
}

} // namespace revprobe::ui

#include "pdf_pages.moc"
