#include "ui/project/open_project.h"

#include "ui/common/text.h"

namespace revprobe::ui {

DocumentRow DocumentRow::load(const Project& project, Key key, const std::optional<Scorer>& scorer) {
    DocumentResult result = DocumentResult::load(project, key);
    const Document& document = result.document.content;
    auto words =
        result.wholeWords ? std::optional(WordFlags(document.summary, result.tokens, result.scores, {})) : std::nullopt;
    return {key,
            toQString(document.id),
            document.labels ? std::optional(static_cast<int>(document.labels->size())) : std::nullopt,
            result.run.has_value(),
            result.windows,
            scorer && scorer->flatters(result.document),
            std::move(result.scores),
            std::move(result.labels),
            std::move(words)};
}

std::vector<DocumentRow> DocumentRow::loadAll(const Project& project, const Job& job) {
    std::vector<DocumentRow> rows;
    project.snapshot([&] {
        const auto scorer = Scorer::active(project);
        const std::vector<Key> keys = project.documents().all();
        for (const Key key : keys) {
            job.report({Message("Reading the project"), std::ssize(rows), std::ssize(keys)});
            rows.push_back(load(project, key, scorer));
        }
    });
    return rows;
}

void OpenProject::show(const std::filesystem::path& file, std::vector<DocumentRow> rows) {
    saveThreshold();
    auto project = std::make_unique<Project>(Project::open(file));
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

std::optional<Confusion> OpenProject::confusion() const {
    if (!sweep_) {
        std::vector<Scored> tokens;
        for (const DocumentRow& row : rows_) {
            for (std::size_t i = 0; !row.flattered && i < std::min(row.scores.size(), row.labels.size()); ++i) {
                tokens.push_back({row.scores[i], row.labels[i]});
            }
        }
        sweep_.emplace(std::move(tokens));
    }
    return sweep_->empty() ? std::nullopt : std::optional(sweep_->at(threshold_));
}

} // namespace revprobe::ui
