#include "ui/project/open_project.h"

#include "core/evaluation/token_labels.h"
#include "ui/common/text.h"

namespace revprobe::ui {
namespace {

DocumentRow rowOf(Listing listing, const std::optional<Scorer>& scorer) {
    const Document& document = listing.content;
    return {.key = listing.key,
            .id = toQString(document.id),
            .labelledSpans = document.labels ? std::optional(static_cast<int>(document.labels->size())) : std::nullopt,
            .probed = listing.windows > 0,
            .windows = listing.windows,
            .trainedOn = scorer && document.labels && scorer->wasTrainedOn(document),
            .scores = std::move(listing.scores),
            .labels = labelTokens(document, listing.tokens),
            .wholeWords = listing.wholeWords,
            .flags = listing.flags.value_or(FlagCurve()),
            .risk = listing.flags ? listing.flags->risk() : -1};
}

} // namespace

DocumentRow DocumentRow::load(const Project& project, Key key, const std::optional<Scorer>& scorer) {
    const DocumentResult result = DocumentResult::load(project, key);
    Listing listing{key, result.document.content, result.windows, result.tokens, result.scores, result.wholeWords};
    if (!result.scores.empty()) {
        listing.flags = WordFlags(listing.content.summary, result.tokens, result.scores, {}).curve();
    }
    return rowOf(std::move(listing), scorer);
}

std::vector<DocumentRow> DocumentRow::loadAll(const Project& project, const Job& job) {
    std::vector<DocumentRow> rows;
    project.snapshot([&] {
        const auto scorer = Scorer::active(project);
        const int count = project.documents().count();
        project.list([&](Listing listing) {
            job.report({Message("Reading the project"), std::ssize(rows), count});
            rows.push_back(listing.scores.empty() || listing.flags ? rowOf(std::move(listing), scorer)
                                                                   : load(project, listing.key, scorer));
        });
    });
    return rows;
}

void OpenProject::show(const std::filesystem::path& file, std::vector<DocumentRow> rows) {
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
            for (std::size_t i = 0; !row.trainedOn && i < std::min(row.scores.size(), row.labels.size()); ++i) {
                tokens.push_back({row.scores[i], row.labels[i]});
            }
        }
        sweep_.emplace(std::move(tokens));
    }
    return sweep_->empty() ? std::nullopt : std::optional(sweep_->at(threshold_));
}

} // namespace revprobe::ui
