#include "ui/explain/passages_panel.h"

#include "core/text/offsets.h"
#include "ui/common/text.h"
#include "ui/explain/bar_plot.h"

#include <QLabel>
#include <QPushButton>

namespace revprobe::ui {

PassagesPanel::PassagesPanel(Focus& focus)
    : focus_(focus), note_(noteLabel()), compute_(new QPushButton),
      plot_(new BarPlot(tr("Change of the score without the passage"))) {
    plot_->setObjectName("passages");
    plot_->setAccessibleName(tr("Passages"));
    compute_->setObjectName("removePassages");
    setContent({compute_, note_}, {plot_});
    setRunning(false);
    connect(compute_, &QPushButton::clicked, this, &PassagesPanel::startOrStop);
    connect(&background_, &Background::told, note_, &QLabel::setText);
    connect(&background_, &Background::failed, this, [this] { setRunning(false); });
    connect(&focus, &Focus::documentChanged, this, [this] {
        // A change of its labels shows the same scores again, and minutes of work must outlast that.
        const auto before = std::exchange(shown_, focus_.result());
        if (before && shown_ && before->document.version == shown_->document.version &&
            before->scores == shown_->scores) {
            return;
        }
        effects_.reset();
        background_.drop();
        setRunning(false);
    });
    connect(&focus, &Focus::changed, this, &LazyPanel::invalidate);
}

void PassagesPanel::setRunning(bool running) {
    running_ = running;
    compute_->setText(running ? tr("Cancel") : tr("Take each passage out"));
}

void PassagesPanel::startOrStop() {
    setRunning(!running_);
    if (!running_) {
        background_.drop();
        invalidate();
        return;
    }
    background_.run([this, file = focus_.open().project().file(), result = focus_.result()](const Job& job) {
        const auto effects = focus_.open().engine().use(job, [&](Engine& engine) {
            return PassageEffects::of(Rescorer(engine, Project::open(file), *result, job), result->document.content,
                                      job);
        });
        return [this, effects] {
            effects_ = effects;
            setRunning(false);
            invalidate();
        };
    });
}

QString PassagesPanel::fill() {
    if (QString hint = focus_.hint(true); !hint.isEmpty()) {
        return hint;
    }
    if (QString hint = focus_.hintForRescoring(); !hint.isEmpty()) {
        return hint;
    }
    compute_->setVisible(!effects_);
    if (!effects_) {
        note_->setText(running_ ? note_->text()
                                : tr("This checks the pair once for each passage, and then serves all its tokens."));
        plot_->setBars({});
        return {};
    }
    const auto meanOf = [this](const std::vector<float>& scores) {
        float sum = 0;
        std::ranges::for_each(focus_.tokens(), [&](int token) { sum += scores.at(token); });
        return sum / static_cast<float>(focus_.tokens().size());
    };
    const TextOffsets source(focus_.result()->document.content.source);
    const float whole = meanOf(effects_->scores);
    std::vector<std::pair<Span, float>> changes;
    QList<BarPlot::Bar> bars;
    for (const auto& [passage, scores] : effects_->removals) {
        if (!scores.empty()) {
            const float change = changes.emplace_back(passage, meanOf(scores) - whole).second;
            const QString words = toQString(source.slice(passage)).simplified();
            bars << BarPlot::Bar{fontMetrics().elidedText(words, Qt::ElideRight, width() / 2),
                                 0,
                                 change,
                                 QString::asprintf("%+.2f", change),
                                 words,
                                 change > 0 ? raisingColour : loweringColour};
        }
    }
    std::ranges::stable_sort(bars, std::greater(), [](const BarPlot::Bar& bar) { return std::abs(bar.to); });
    plot_->setBars(bars.mid(0, std::max(3, height() / (fontMetrics().height() + 4) - 5)));
    note_->setText(tr("The score is %1. Without an orange passage it rises, so that one supports the words; without a "
                      "violet one it falls.")
                       .arg(decimal(whole)));
    emit focus_.sourceWeighed(changes);
    return {};
}

} // namespace revprobe::ui
