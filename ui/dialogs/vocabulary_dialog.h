#pragma once

#include "core/store/vocabulary_store.h"

#include <QDialog>

namespace revprobe::ui {

/// Lists a project's vocabularies. It closes when one is to be added or removed, since that is a task for the worker.
class VocabularyDialog : public QDialog {
    Q_OBJECT

public:
    struct Change {
        QString addedFile, removedName;
    };

    VocabularyDialog(const std::vector<StoredVocabulary>& vocabularies, QWidget* parent);

    Change options() const { return change_; }

private:
    Change change_;
};

} // namespace revprobe::ui
