#include "ui/explain/compare_panel.h"

#include "ui/common/table_view.h"
#include "ui/common/text.h"
#include "ui/reading/summary_view.h"

#include <QComboBox>
#include <QLabel>

namespace revprobe::ui {
namespace {

constexpr std::size_t mostListed = 2000;

/// The wanted ones, and in place of those that are missing the first others.
std::array<std::size_t, 2> choose(std::span<const ScoreSource> sources, std::span<const ScoreSource> wanted) {
    std::vector<std::size_t> chosen;
    for (const ScoreSource& one : wanted) {
        if (const auto found = std::ranges::find_if(sources, [&](const ScoreSource& each) { return each.is(one); });
            found != sources.end()) {
            chosen.push_back(found - sources.begin());
        }
    }
    for (std::size_t index = 0; chosen.size() < 2; ++index) {
        if (std::ranges::count(chosen, index) == 0) {
            chosen.push_back(std::min(index, sources.size() - 1));
        }
    }
    return {chosen[0], chosen[1]};
}

} // namespace

ComparePanel::ComparePanel(Focus& focus) : focus_(focus), note_(noteLabel()), list_(new TableView) {
    for (std::size_t side = 0; side < views_.size(); ++side) {
        const QString name = side == 0 ? tr("First") : tr("Second");
        choices_[side] = new QComboBox;
        choices_[side]->setObjectName(QString("compared%1").arg(side + 1));
        choices_[side]->setAccessibleName(name);
        choices_[side]->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices_[side]->setMinimumContentsLength(28);
        views_[side] = new SummaryView;
        views_[side]->setObjectName(QString("comparedSummary%1").arg(side + 1));
        views_[side]->setAccessibleName(name);
        connect(choices_[side], &QComboBox::activated, this, [this] {
            wanted_ = {compared_->sources[choices_[0]->currentIndex()],
                       compared_->sources[choices_[1]->currentIndex()]};
            forget();
        });
    }
    list_->setObjectName("disagreements");
    list_->setAccessibleName(tr("Where they disagree"));
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->setMinimumWidth(62 * fontMetrics().averageCharWidth());
    setContent({choices_[0], choices_[1], note_}, {views_[0], views_[1], list_});
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::vector<int> rows = list_->selectedRows(); compared_ && !rows.empty()) {
            const Disagreement& place = compared_->disagreements[rows.front()];
            emit focus_.picked({{place.document, place.span}});
        }
    });
    connect(&background_, &Background::told, this, [this](const QString& text) {
        status_ = text;
        QMetaObject::invokeMethod(this, &LazyPanel::invalidate, Qt::QueuedConnection);
    });
    connect(&focus, &Focus::changed, this, &LazyPanel::invalidate);
    connect(&focus.open(), &OpenProject::aboutToLeave, this, [this] { wanted_.clear(); });
    connect(&focus.open(), &OpenProject::reset, this, &ComparePanel::forget);
    connect(&focus.open(), &OpenProject::rowChanged, this, &ComparePanel::forget);
}

void ComparePanel::showRuns(const std::vector<Key>& runs) {
    wanted_.clear();
    for (const Key run : runs) {
        wanted_.push_back({ScoreSource::Kind::Run, run});
    }
    forget();
}

void ComparePanel::forget() {
    background_.drop();
    compared_.reset();
    status_.clear();
    invalidate();
}

void ComparePanel::read() {
    status_ = tr("Working…");
    background_.run([this, file = focus_.open().project().file(), wanted = wanted_,
                     shown = focus_.result()->document.key](const Job& job) {
        const Project project = Project::open(file);
        const auto compared = std::make_shared<Compared>(Compared{.sources = scoreSourcesOf(project), .wanted = shown});
        if (!compared->sources.empty()) {
            compared->chosen = choose(compared->sources, wanted);
            for (std::size_t side = 0; side < compared->scores.size(); ++side) {
                compared->scores[side] = scoresOf(project, compared->sources[compared->chosen[side]], shown, job);
            }
            compared->disagreements = disagreementsOf(compared->scores[0], compared->scores[1]);
        }
        return [this, compared] {
            compared_ = compared;
            presentChoices();
            invalidate();
        };
    });
}

void ComparePanel::presentChoices() {
    for (std::size_t side = 0; side < choices_.size(); ++side) {
        choices_[side]->clear();
        for (const ScoreSource& source : compared_->sources) {
            choices_[side]->addItem(translated(source.title));
        }
        choices_[side]->setCurrentIndex(static_cast<int>(compared_->chosen[side]));
        choices_[side]->view()->setMinimumWidth(choices_[side]->view()->sizeHintForColumn(0));
        choices_[side]->setToolTip(plainToolTip(choices_[side]->currentText()));
    }
    const Phrasing say = phrasing();
    Table table{.header = {say("Summary"), say("Words"), say("Flagged by"), say("Labelled")}};
    for (const Disagreement& each :
         std::span(compared_->disagreements).first(std::min(mostListed, compared_->disagreements.size()))) {
        std::string labelled;
        if (each.labelled) {
            labelled = *each.labelled ? say("yes") : say("no");
        }
        table.rows.push_back({{each.id},
                              {toQString(each.words).simplified().left(24).toStdString()},
                              {each.byFirst ? say("the first") : say("the second")},
                              {labelled}});
    }
    const auto shared = std::ranges::count_if(
        compared_->scores[0], [this](const auto& each) { return compared_->scores[1].contains(each.first); });
    note_->setText(tr("Disagreements: %1, in the %2 summaries that both scored.")
                       .arg(compared_->disagreements.size())
                       .arg(shared));
    list_->present(std::move(table));
}

void ComparePanel::presentSummary(std::size_t side) {
    SummaryView& view = *views_[side];
    const auto found = compared_->scores[side].find(focus_.result()->document.key);
    if (found == compared_->scores[side].end()) {
        view.setPlaceholderText(tr("It has no scores for this summary: a run has only those that it tested, and a "
                                   "detector needs its model's measurements."));
        view.present(nullptr);
        return;
    }
    view.present(std::make_shared<DocumentResult>(DocumentResult{found->second}));
    view.setThreshold(found->second.threshold);
    view.reveal(found->second.document.version == focus_.result()->document.version ? focus_.selectedSpan() : Span());
}

QString ComparePanel::fill() {
    if (!focus_.result() || !focus_.open().isOpen()) {
        return tr("Select a document.");
    }
    const Key shown = focus_.result()->document.key;
    if (compared_ && compared_->wanted != shown && focus_.open().rows().size() > mostComparedDocuments &&
        !compared_->scores[0].contains(shown) && !compared_->scores[1].contains(shown)) {
        compared_.reset();
        status_.clear();
    }
    if (!compared_) {
        if (status_.isEmpty()) {
            read();
        }
        return status_;
    }
    if (compared_->sources.size() < 2 && wanted_.empty()) {
        return tr("Train or load another detector, or run an experiment, to have two to compare.");
    }
    presentSummary(0);
    presentSummary(1);
    return {};
}

} // namespace revprobe::ui
