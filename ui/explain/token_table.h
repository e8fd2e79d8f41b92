#pragma once

#include "ui/common/lazy_panel.h"
#include "ui/explain/project_analysis.h"

class QComboBox;
class QLineEdit;
class QTableView;

namespace revprobe::ui {

class TokenModel;

/// The project's tokens, to sort and filter. Selecting rows selects their tokens in the text.
class TokenTable : public LazyPanel {
    Q_OBJECT

public:
    enum Column { Document, Number, Text, Score, Result, Strongest, Shap, ChosenValue, ColumnCount };

    TokenTable(Focus& focus, ProjectAnalysis& analysis);

protected:
    QString fill() override;

private:
    const OpenProject& open_;
    ProjectAnalysis& analysis_;
    TokenModel* model_;
    QLineEdit* search_;
    QComboBox* outcome_;
    QLabel* count_;
    QTableView* view_;
    std::string feature_; ///< That of the last column: the one that was last chosen.
};

} // namespace revprobe::ui
