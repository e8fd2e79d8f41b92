#pragma once

#include "ui/project/open_project.h"

#include <QComboBox>

namespace revprobe::ui {

/// Chooses some of a project's letters: those with a key's value, of a month, in the sample, or from the audit.
class SubsetBox : public QComboBox {
    Q_OBJECT

public:
    explicit SubsetBox(const OpenProject& open);

    /// Keeps the choice if it is still there. It hides while there is nothing to choose.
    void refill(bool sameProject);
    void choose(const QString& title, std::vector<Key> documents);
    /// Sorted. Unset for all letters.
    std::optional<std::vector<Key>> chosen() const;

private:
    void add(const QString& title, std::vector<Key> documents);

    const OpenProject& open_;
    std::vector<std::vector<Key>> subsets_;
    std::optional<std::pair<QString, std::vector<Key>>> given_;
};

} // namespace revprobe::ui
