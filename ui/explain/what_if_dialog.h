#pragma once

#include "core/research/what_if.h"
#include "ui/explain/focus.h"
#include "ui/jobs/background.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace revprobe::ui {

class TableView;

/// A scratch copy of a pair, with each token's score before and after an edit.
class WhatIfDialog : public QDialog {
    Q_OBJECT

public:
    WhatIfDialog(const Focus& focus, QWidget* parent);

signals:
    void twinSaved(const QString& id);

private:
    Document edited() const;
    void run();
    void present(const ScoredPair& after);
    void askAndSaveTwin();

    const OpenProject& open_;
    std::shared_ptr<const DocumentResult> result_;
    std::vector<int> selected_;
    std::optional<ScoredPair> before_; ///< From this machine's run, so that only the edit makes a difference.
    QPlainTextEdit *source_, *summary_;
    QLabel* verdict_;
    TableView* table_;
    Background background_;
};

} // namespace revprobe::ui
