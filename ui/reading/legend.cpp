#include "ui/reading/legend.h"

#include "ui/common/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace revprobe::ui {
namespace {

class Swatch : public QWidget {
public:
    explicit Swatch(Mark mark) : mark_(mark) { setFixedSize(24, fontMetrics().height() + 2); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintMark(painter, QRectF(rect()).adjusted(1, 1, -1, -3), mark_, palette().color(QPalette::Window));
    }

private:
    Mark mark_;
};

std::map<Mark, int> countMarks(const DocumentResult& result, float threshold) {
    const bool annotated = result.document.content.labels.has_value();
    std::map<Mark, int> counts;
    if (!result.scores.empty() && annotated) {
        counts = {{Mark::TruePositive, 0}, {Mark::FalsePositive, 0}, {Mark::FalseNegative, 0}};
    } else if (!result.scores.empty() || annotated) {
        counts[annotated ? Mark::Label : Mark::Flag] = 0;
    }
    for (std::size_t token = 0; token < result.tokens.size(); ++token) {
        ++counts[markOf(result, token, threshold)];
    }
    if (result.checked() && !annotated) {
        counts[Mark::Flag] = static_cast<int>(result.detectorFlags(threshold).size());
    }
    return counts;
}

} // namespace

Legend::Legend() {
    setObjectName("legend");
    setMinimumHeight(fontMetrics().height() + 2);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    for (const auto& [mark, meaning] :
         {std::pair{Mark::TruePositive, tr("Tokens that are flagged and labelled unsupported")},
          {Mark::FalsePositive, tr("Tokens that are flagged, but not labelled")},
          {Mark::FalseNegative, tr("Tokens that are labelled unsupported, but not flagged")},
          {Mark::Flag,
           tr("What scores at or above the threshold. A number is the estimated chance that the source lacks it.")},
          {Mark::Label, tr("What the labels mark")}}) {
        const Entry entry{new Swatch(mark), plainLabel()};
        entry.text->setToolTip(meaning);
        entry.text->setContentsMargins(0, 0, 10, 0);
        layout->addWidget(entry.swatch);
        layout->addWidget(entry.text);
        entries_[mark] = entry;
    }
    layout->addStretch();
    present(nullptr, 1);
}

void Legend::present(const DocumentResult* result, float threshold) {
    const auto counts = result != nullptr ? countMarks(*result, threshold) : std::map<Mark, int>();
    for (const auto& [mark, entry] : entries_) {
        const bool shown = counts.contains(mark);
        entry.swatch->setVisible(shown);
        entry.text->setVisible(shown);
        if (shown) {
            entry.text->setText(result->tokens.empty() ? nameOf(mark)
                                                       : tr("%1: %2").arg(nameOf(mark)).arg(counts.at(mark)));
        }
    }
}

} // namespace revprobe::ui
