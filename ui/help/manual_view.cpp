#include "ui/help/manual_view.h"

#include <QFile>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace revprobe::ui {
namespace {

QString resourceOf(const QUrl& place) {
    return ":/manual/" + place.path();
}

/// As GitHub makes them, so that one link serves both.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w -])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

QTextCursor selectionOf(QTextDocument* document, const QTextFragment& fragment) {
    QTextCursor cursor(document);
    cursor.setPosition(fragment.position());
    cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
    return cursor;
}

/// Gathered first, because a change of format can merge fragments.
QList<std::pair<QTextCursor, QTextCharFormat>> fragmentsOf(QTextDocument* document) {
    QList<std::pair<QTextCursor, QTextCharFormat>> fragments;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            fragments.emplaceBack(selectionOf(document, part.fragment()), part.fragment().charFormat());
        }
    }
    return fragments;
}

void stripe(QTextTable& table, const QBrush& shade) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellPadding(4);
    format.setCellSpacing(0);
    format.setTopMargin(8);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); row += 2) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextCharFormat shaded = cell.format();
            shaded.setBackground(shade);
            cell.setFormat(shaded);
        }
    }
}

} // namespace

ManualView::ManualView() {
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { open(place_.resolved(link)); });
}

bool ManualView::open(const QUrl& place) {
    QFile file(resourceOf(place));
    if (!place.isRelative() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    place_ = place;
    const QString text = QString::fromUtf8(file.readAll());
    document()->setMarkdown(place.path().endsWith(".md") ? text : "```\n" + text + "\n```",
                            {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    restyle();
    fitPictures();
    emit opened();
    if (!place.hasFragment()) {
        moveCursor(QTextCursor::Start);
        verticalScrollBar()->setValue(0);
        return true;
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == place.fragment()) {
            // From below, so that the heading stops at the top.
            moveCursor(QTextCursor::End);
            setTextCursor(QTextCursor(block));
            return true;
        }
    }
    return false;
}

void ManualView::restyle() {
    const int line = fontMetrics().height();
    document()->setDocumentMargin(line);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(palette().alternateBase());
            format.setNonBreakableLines(false);
        } else if (cursor.currentTable() == nullptr) {
            format.setTopMargin(format.headingLevel() > 1 ? 1.4 * line : 0.5 * line);
            format.setBottomMargin(0.5 * line);
        }
        cursor.setBlockFormat(format);
    }
    // In a table, GitHub drops this backslash even within code, and Qt does not.
    for (QTextCursor bar; !(bar = document()->find("\\|", bar)).isNull();) {
        bar.insertText("|");
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            stripe(*table, palette().alternateBase());
        }
    }
    for (auto& [cursor, format] : fragmentsOf(document())) {
        if (format.isAnchor() && !QUrl(format.anchorHref()).isRelative()) {
            cursor.setCharFormat({});
        } else if (format.fontFixedPitch() || cursor.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            format.setFontPointSize(0.95 * font().pointSizeF());
            cursor.setCharFormat(format);
        }
    }
}

void ManualView::fitPictures() {
    const int room = viewport()->width() - 2 * qCeil(document()->documentMargin()) - 2;
    for (auto& [cursor, format] : fragmentsOf(document())) {
        if (QTextImageFormat picture = format.toImageFormat(); picture.isValid()) {
            const QImage image = loadResource(QTextDocument::ImageResource, picture.name()).value<QImage>();
            const int width = std::clamp(room, 1, std::max(1, image.width()));
            document()->addResource(QTextDocument::ImageResource, picture.name(),
                                    image.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
            picture.setWidth(width);
            cursor.setCharFormat(picture);
        }
    }
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name) {
    return QImage(resourceOf(place_.resolved(name)));
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitPictures();
    }
}

} // namespace revprobe::ui
