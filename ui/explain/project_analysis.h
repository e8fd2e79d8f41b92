#pragma once

#include "ui/explain/focus.h"
#include "ui/jobs/background.h"

namespace revprobe::ui {

/// The project's SHAP values and permutation importances, worked out in the background when a view first asks.
class ProjectAnalysis : public QObject {
    Q_OBJECT

public:
    using Explained = std::shared_ptr<const ExplainedProject>;

    /// A feature, or a group of them.
    struct Subject {
        QString name;
        QString meaning;
        std::vector<std::size_t> columns;
    };

    explicit ProjectAnalysis(const OpenProject& open);

    /// These are null until they are ready, and `status` then says why.
    Explained explained();
    /// By a subject's name: the 30 features with the highest mean |SHAP|, and all groups. Empty without labels.
    const std::map<QString, double>* permutationLosses();
    const QString& status() const { return status_; }

    /// Which summaries it covers.
    QString scope() const;
    static std::vector<Subject> subjectsOf(const Columns& columns, bool groups);

signals:
    void changed();

private:
    void start(Worker::Task task);

    const OpenProject& open_;
    Explained explained_;
    std::optional<std::map<QString, double>> losses_;
    QString status_;
    bool started_ = false;
    Background background_;
};

} // namespace revprobe::ui
