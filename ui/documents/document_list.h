#pragma once

#include "ui/project/open_project.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace revprobe::ui {

class DocumentFilter;

/// The project's documents, with a search field and a filter.
class DocumentList : public QWidget {
    Q_OBJECT

public:
    explicit DocumentList(const OpenProject& open);

    std::optional<Key> current() const;
    std::vector<Key> selected() const;
    /// That one if it is listed, else the first.
    void select(std::optional<Key> preferred);
    /// Selects it, and ends a search or a filter that hides it.
    void goTo(Key document);
    /// Moves the selection by so many rows.
    void step(int rows);
    void focusSearch();

signals:
    void currentChanged();

private:
    void applyFilter();

    const OpenProject& open_;
    DocumentFilter* filter_;
    QLineEdit* search_;
    QComboBox* show_;
    QTreeView* view_;
    QLabel* count_;
    std::filesystem::path file_;
    std::optional<Key> beforeReset_;
};

} // namespace revprobe::ui
