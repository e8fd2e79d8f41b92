#include "ui/project/open_project.h"

#include "core/workflow/labelled.h"
#include "ui/common/text.h"

namespace revprobe::ui {
namespace {

/// `labelled` is the version that holds the labels, which is `current` unless that was corrected.
DocumentRow rowOf(const ScoredPair& current, const FlagCurve& flags, const ScoredPair& labelled,
                  const std::optional<Scorer>& scorer) {
    DocumentRow row{.key = current.document.key,
                    .id = toQString(current.document.content.id),
                    .keys = keysIn(current.document.content.metadata),
                    .alerts = current.document.alerts,
                    .windows = current.windows,
                    .flags = flags,
                    .reviewed = labelled.reviewed};
    if (current.checked()) {
        row.highestScore = std::ranges::max(current.scores);
        row.risk = std::max(0.0F, flags.risk());
    }
    const auto& labels = labelled.document.content.labels;
    if (labels) {
        row.labelledSpans = static_cast<int>(labels->size());
    }
    if (labels && scorer && !scorer->wasTrainedOn(labelled.document)) {
        for (std::size_t token = 0; token < labelled.scores.size(); ++token) {
            if (const auto label = labelled.labelOf(token)) {
                row.tested.push_back({labelled.scores[token], *label});
            }
        }
    }
    return row;
}

} // namespace

DocumentRow DocumentRow::load(const Project& project, Key key, const std::optional<Scorer>& scorer) {
    const DocumentResult current = DocumentResult::load(project, key);
    const FlagCurve flags = current.findingCurve();
    return rowOf(current, flags, current.document.content.labels ? current : DocumentResult::loadLabelled(project, key),
                 scorer);
}

std::vector<DocumentRow> DocumentRow::loadAll(const Project& project, const Job& job) {
    std::vector<DocumentRow> rows;
    project.snapshot([&] {
        const auto scorer = Scorer::active(project);
        const int count = project.documents().count();
        // A listing has the imported labels of the current version, which reviews and corrections can change.
        std::set<Key> special = documentsWithSignOffs(project);
        for (const VersionEntry& entry : project.documents().versionsInUse()) {
            if (!entry.current) {
                special.insert(entry.document);
            }
        }
        project.list([&](const ScoredPair& pair, const std::optional<FlagCurve>& flags) {
            job.report({Message("Reading the project"), std::ssize(rows), count});
            const Key key = pair.document.key;
            if (pair.checked() && !flags) {
                rows.push_back(load(project, key, scorer));
            } else if (special.contains(key)) {
                rows.push_back(
                    rowOf(pair, flags.value_or(FlagCurve()), DocumentResult::loadLabelled(project, key), scorer));
            } else {
                rows.push_back(rowOf(pair, flags.value_or(FlagCurve()), pair, scorer));
            }
        });
    });
    return rows;
}

void OpenProject::show(const std::filesystem::path& file, std::vector<DocumentRow> rows) {
    if (project_ && project_->file() != file) {
        emit aboutToLeave();
    }
    saveThreshold();
    auto project = std::make_unique<Project>(Project::open(file));
    // A long scoring locks the file, and the window must say so rather than freeze.
    project->setPatience(2000);
    auto scorer = Scorer::active(*project);
    const float threshold = scorer ? scorer->threshold() : 1;

    emit aboutToReset();
    if (!project_ || project_->file() != file) {
        refusedPairs_ = 0;
    }
    scorer_ = std::move(scorer);
    project_ = std::move(project);
    rows_ = std::move(rows);
    threshold_ = threshold;
    sweep_.reset();
    emit reset();
}

void OpenProject::updateRow(DocumentRow row) {
    const auto found = std::ranges::lower_bound(rows_, row.key, {}, &DocumentRow::key);
    if (found != rows_.end() && found->key == row.key) {
        *found = std::move(row);
        sweep_.reset();
        emit rowChanged(static_cast<int>(found - rows_.begin()));
    }
}

void OpenProject::close() {
    emit aboutToLeave();
    saveThreshold();
    emit aboutToReset();
    scorer_.reset();
    project_.reset();
    rows_.clear();
    sweep_.reset();
    emit reset();
}

void OpenProject::setThreshold(float threshold) {
    if (scorer_ && threshold != threshold_) {
        threshold_ = threshold;
        thresholdUnsaved_ = true;
        emit thresholdChanged();
    }
}

void OpenProject::saveThreshold() {
    if (std::exchange(thresholdUnsaved_, false)) {
        project_->detectors().chooseThreshold(scorer_->key(), threshold_);
    }
}

std::optional<Metrics> OpenProject::metrics() const {
    if (!sweep_) {
        std::vector<Scored> tokens;
        for (const DocumentRow& row : rows_) {
            tokens.insert(tokens.end(), row.tested.begin(), row.tested.end());
        }
        sweep_.emplace(std::move(tokens));
    }
    if (sweep_->empty()) {
        return std::nullopt;
    }
    Metrics metrics = Metrics::of(sweep_->at(threshold_));
    metrics.reviewed = 0;
    for (const DocumentRow& row : rows_) {
        metrics.documents += row.tested.empty() ? 0 : 1;
        *metrics.reviewed += !row.tested.empty() && row.reviewed ? 1 : 0;
    }
    return metrics;
}

} // namespace revprobe::ui
