#include "ui/review/finding_margin.h"

#include "ui/common/severity_text.h"
#include "ui/review/finding_card.h"
#include "ui/review/review_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace revprobe::ui {
namespace {

constexpr int gap = 4;
constexpr int inset = 8;

constexpr int wrapped = Qt::TextWordWrap;

QString shortVerdict(const Finding& finding) {
    if (finding.verdict == Verdict::Confirmed && finding.correction) {
        return FindingMargin::tr("corrected");
    }
    return QStringList{{},
                       FindingMargin::tr("error"),
                       FindingMargin::tr("dismissed"),
                       FindingMargin::tr("elsewhere"),
                       FindingMargin::tr("unsure")}
        .at(static_cast<qsizetype>(finding.verdict));
}

} // namespace

FindingMargin::FindingMargin(ReviewSession& session, ReviewText& text, FindingCard& card)
    : session_(session), text_(text), card_(card), holder_(new QScrollArea(this)) {
    setObjectName("findings");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    holder_->setWidget(&card);
    holder_->setWidgetResizable(true);
    holder_->setFrameShape(QFrame::NoFrame);
    holder_->setFocusPolicy(Qt::NoFocus);
    holder_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    holder_->hide();
    for (const auto signal : {&ReviewSession::itemsChanged, &ReviewSession::selectionChanged}) {
        connect(&session, signal, this, &FindingMargin::list);
    }
    connect(&card, &FindingCard::resized, this, &FindingMargin::arrange);
    connect(text.verticalScrollBar(), &QScrollBar::valueChanged, this, &FindingMargin::arrange);
    connect(&text, &ReviewText::reflowed, this, &FindingMargin::arrange);
}

QSize FindingMargin::minimumSizeHint() const {
    return {24 * fontMetrics().averageCharWidth(), 0};
}

void FindingMargin::list() {
    slips_.clear();
    if (const ReviewEditor* editor = session_.editor()) {
        const Document& pair = editor->result().document.content;
        const TextOffsets summary(pair.summary);
        const TextOffsets note(pair.source);
        const auto quoted = [](std::string_view words) { return "“" + toQString(words).simplified() + "”"; };
        for (int index = 0; const Finding& item : session_.items()) {
            const QString words = item.inSource ? tr("Left out: %1").arg(quoted(note.slice(item.span)))
                                                : quoted(summary.slice(item.span));
            slips_.push_back({item.anchor(), index, symbolOf(*item.severity) + " " + words, shortVerdict(item),
                              describeCorrection(item), FindingLook::of(item, palette()),
                              index == session_.currentIndex()});
            ++index;
        }
        for (const auto& [span, was] : session_.changes()) {
            const bool added = toQString(was).trimmed().isEmpty();
            slips_.push_back({span,
                              -1,
                              added ? tr("Added: %1").arg(quoted(summary.slice(span))) : tr("Was: %1").arg(quoted(was)),
                              {},
                              {},
                              FindingLook::ofChange(palette())});
        }
        for (const Span ticked : editor->review().ticked) {
            slips_.push_back({Anchor::inSource(ticked),
                              -1,
                              tr("Ticked on the checklist"),
                              {},
                              quoted(note.slice(ticked)),
                              FindingLook::ofChange(palette())});
        }
        if (session_.current() == nullptr && !session_.selection().span.empty()) {
            slips_.push_back({.place = session_.selection(), .large = true});
        }
    }
    std::ranges::stable_sort(slips_, {},
                             [](const Slip& slip) { return std::pair(slip.place.source, slip.place.span); });
    arrange();
}

QStringList FindingMargin::captions() const {
    QStringList all;
    for (const Slip& slip : slips_) {
        all << (slip.words + " " + slip.state + " " + slip.detail).simplified();
    }
    return all;
}

int FindingMargin::wantedTop(const Slip& slip) const {
    const int lineTop = slip.place.source ? text_.bottomOfText() + inset : text_.topOf(slip.place.span) - gap;
    return mapFromGlobal(text_.viewport()->mapToGlobal(QPoint(0, lineTop))).y();
}

void FindingMargin::arrange() {
    const int across = width() - 2 * inset;
    const int line = fontMetrics().height();
    // Room for the count of the cards that are out of view.
    const int edge = line + 2 * gap;
    for (Slip& slip : slips_) {
        // New words are shown whole, since the letter has only the old ones.
        const int detail =
            slip.detail.isEmpty()
                ? 0
                : fontMetrics().boundingRect(0, 0, across - 2 * inset - 2, 0, wrapped, slip.detail).height();
        const int tall =
            slip.large ? std::min(card_.heightForWidth(across), height() - 2 * edge) : line + detail + 2 * gap;
        slip.box = {inset, wantedTop(slip), across, tall};
    }
    // An omission must not hide below the end of a long letter.
    int floor = height() - gap;
    for (auto slip = slips_.rbegin(); slip != slips_.rend() && slip->place.source; ++slip) {
        slip->box.moveBottom(std::min(slip->box.bottom(), floor));
        floor = slip->box.top() - gap;
    }
    const auto large = std::ranges::find(slips_, true, &Slip::large);
    const auto fixed = large == slips_.end() ? 0 : large - slips_.begin();
    if (large != slips_.end()) {
        // Low enough for the cards above it whose lines are in view, if it then still fits.
        int above = gap;
        for (auto slip = slips_.begin(); slip != large; ++slip) {
            above += slip->box.bottom() > 0 ? slip->box.height() + gap : 0;
        }
        const int highest = large == slips_.begin() ? gap : std::max(above, edge);
        const int lowest = height() - large->box.height() - (std::next(large) == slips_.end() ? gap : edge + gap);
        large->box.moveTop(std::min(std::max(large->box.top(), highest), lowest));
        holder_->setGeometry(large->box);
    }
    for (auto place = fixed - 1; place >= 0; --place) {
        slips_[place].box.moveBottom(std::min(slips_[place].box.bottom(), slips_[place + 1].box.top() - gap - 1));
    }
    for (auto place = fixed + 1; place < std::ssize(slips_); ++place) {
        slips_[place].box.moveTop(std::max(slips_[place].box.top(), slips_[place - 1].box.bottom() + gap + 1));
    }
    holder_->setVisible(large != slips_.end());
    update();
}

void FindingMargin::paintSlip(QPainter& painter, const Slip& slip) const {
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(QRectF(slip.box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.fillRect(slip.box.adjusted(1, 2, 4 - slip.box.width(), -2), slip.look.ink);
    QRect line = slip.box.adjusted(inset + 2, gap, -inset, 0);
    line.setHeight(fontMetrics().height());
    painter.setPen(slip.look.ink);
    painter.drawText(line, Qt::AlignRight, slip.state);
    painter.drawText(slip.box.adjusted(inset + 2, gap + line.height(), -inset, 0), wrapped, slip.detail);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(line, Qt::TextSingleLine,
                     fontMetrics().elidedText(slip.words, Qt::ElideRight,
                                              line.width() - fontMetrics().horizontalAdvance(slip.state) - gap));
}

void FindingMargin::paintOverflow(QPainter& painter) const {
    int above = 0;
    int below = 0;
    for (const Slip& slip : slips_) {
        above += slip.item >= 0 && slip.box.top() < 0 ? 1 : 0;
        below += slip.item >= 0 && slip.box.bottom() > height() ? 1 : 0;
    }
    const int tall = fontMetrics().height() + 2 * gap;
    painter.setPen(palette().color(QPalette::Link));
    for (const auto& [count, text, top] :
         {std::tuple{above, "↑ " + tr("%1 more above"), 0}, {below, "↓ " + tr("%1 more below"), height() - tall}}) {
        if (count > 0) {
            painter.fillRect(0, top, width(), tall, palette().base());
            painter.drawText(0, top, width(), tall, Qt::AlignCenter, text.arg(count));
        }
    }
}

void FindingMargin::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Slip& slip : slips_) {
        if (!slip.large && slip.box.intersects(rect())) {
            paintSlip(painter, slip);
        }
    }
    paintOverflow(painter);
    if (slips_.empty() && session_.editor() != nullptr) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(inset, 2 * inset, -inset, 0), Qt::TextWordWrap,
                         tr("Read the summary against the note. To mark something, select it with the mouse, or with "
                            "Shift and the arrow keys, and press M."));
    }
}

void FindingMargin::resizeEvent(QResizeEvent* /*event*/) {
    card_.fitInto(width() - 2 * inset);
}

void FindingMargin::mousePressEvent(QMouseEvent* event) {
    const auto found =
        std::ranges::find_if(slips_, [&](const Slip& slip) { return slip.box.contains(event->position().toPoint()); });
    if (found == slips_.end() || found->large) {
        return;
    }
    // Leaving a field saves it, which lists the cards anew.
    const Anchor place = found->place;
    const bool wasItem = found->item >= 0;
    text_.setFocus();
    const auto item = std::ranges::find(session_.items(), place, &Finding::anchor);
    if (wasItem && item != session_.items().end()) {
        session_.selectItem(static_cast<int>(item - session_.items().begin()));
    } else if (!place.source) {
        session_.selectSpan(place.span);
    }
}

void FindingMargin::wheelEvent(QWheelEvent* event) {
    QApplication::sendEvent(text_.verticalScrollBar(), event);
}

} // namespace revprobe::ui
