#include "ui/explain/project_analysis.h"

#include "core/evidence/catalogue.h"
#include "ui/common/text.h"

#include <QLocale>

namespace revprobe::ui {
namespace {

std::map<QString, double> lossesOf(const ExplainedProject& all, const Job& job) {
    constexpr std::size_t mostFeatures = 30;
    std::vector<ProjectAnalysis::Subject> subjects = ProjectAnalysis::subjectsOf(all.columns, true);
    const std::vector<std::size_t> ranked = all.rankedColumns();
    for (const std::size_t column : std::span(ranked).first(std::min(mostFeatures, ranked.size()))) {
        subjects.push_back({toQString(all.columns[column]), {}, {column}});
    }
    std::map<QString, double> losses;
    for (const auto& [name, meaning, columns] : subjects) {
        job.report({Message("Shuffling features"), std::ssize(losses), std::ssize(subjects)});
        if (const auto loss = all.permutationLoss(columns)) {
            losses[name] = *loss;
        }
    }
    return losses;
}

} // namespace

ProjectAnalysis::ProjectAnalysis(const OpenProject& open) : open_(open) {
    connect(&background_, &Background::told, this, [this](const QString& text) {
        status_ = text;
        QMetaObject::invokeMethod(this, &ProjectAnalysis::changed, Qt::QueuedConnection);
    });
    connect(&open, &OpenProject::reset, this, [this] {
        background_.drop();
        explained_.reset();
        losses_.reset();
        started_ = false;
        emit changed();
    });
}

void ProjectAnalysis::start(Worker::Task task) {
    if (!std::exchange(started_, true)) {
        status_ = tr("Working…");
        background_.run(std::move(task));
    }
}

ProjectAnalysis::Explained ProjectAnalysis::explained() {
    if (!open_.scorer() || (explained_ && explained_->tokens.empty())) {
        status_ = tr("Train or load a detector, and score the pairs, to see what it relies on.");
        return nullptr;
    }
    if (!explained_) {
        start([this, file = open_.project().file()](const Job& job) {
            return [this, all = std::make_shared<ExplainedProject>(ExplainedProject::of(Project::open(file), job))] {
                explained_ = all;
                started_ = false;
                emit changed();
            };
        });
    }
    return explained_;
}

const std::map<QString, double>* ProjectAnalysis::permutationLosses() {
    if (!losses_ && explained()) {
        start([this, all = explained_](const Job& job) {
            return [this, losses = lossesOf(*all, job)] {
                losses_ = losses;
                emit changed();
            };
        });
    }
    return losses_ ? &*losses_ : nullptr;
}

QString ProjectAnalysis::scope() const {
    const QString tokens = QLocale().toString(explained_->tokens.size());
    return explained_->documents == explained_->scoredDocuments
               ? tr("%1 tokens of %2 summaries.").arg(tokens).arg(explained_->documents)
               : tr("%1 tokens of an even sample of %2 of the %3 summaries.")
                     .arg(tokens)
                     .arg(explained_->documents)
                     .arg(explained_->scoredDocuments);
}

std::vector<ProjectAnalysis::Subject> ProjectAnalysis::subjectsOf(const Columns& columns, bool groups) {
    std::vector<Subject> subjects;
    for (const auto& [group, members] : columnsByGroup(columns)) {
        if (groups) {
            subjects.push_back({translated(titleOf(group)), {}, members});
            continue;
        }
        for (const std::size_t column : members) {
            subjects.push_back(
                {toQString(columns[column]), translated(describeFeature(columns[column]).meaning), {column}});
        }
    }
    return subjects;
}

} // namespace revprobe::ui
