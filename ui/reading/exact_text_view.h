#pragma once

#include "core/text/offsets.h"

#include <QTextEdit>

namespace revprobe::ui {

/// Read-only text in which offsets hold and from which a copy is exact, whatever its line ends are.
class ExactTextView : public QTextEdit {
    Q_OBJECT

public:
    /// `lineHeight` is in units of the font's height.
    explicit ExactTextView(double lineHeight);

    void setExactText(std::string text);

    /// In the viewport: one box for each line that the span touches.
    QList<QRectF> boxesOf(Span span) const;
    /// Scrolls only if the span is out of view.
    void reveal(Span span);
    /// In this text and in later ones, in any letter case.
    void markHits(const QString& words);
    const std::vector<Span>& hits() const { return hits_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    /// What to show for the text. It must keep the length.
    virtual QString displayed(QString text) const { return text; }
    const TextOffsets& offsets() const { return offsets_; }
    /// The code point nearest to a point of the viewport.
    int offsetAt(QPoint point) const;
    /// With a code point to spare at each end.
    Span spanInView() const;
    /// In the QTextDocument.
    Span positionsOf(Span span) const;
    Span draggedSpan() const;
    /// Around what is selected. Call it before the text is painted.
    void paintFrame(QPainter& painter, Span span, QPalette::ColorRole ink) const;
    QMimeData* createMimeDataFromSelection() const override;

private:
    void findHits();

    double lineHeight_;
    QString sought_;
    std::vector<Span> hits_;
    int lead_ = 0; ///< Positions before the first character.
    std::string text_;
    TextOffsets offsets_{text_};
};

} // namespace revprobe::ui
