#pragma once

#include "ui/explain/project_analysis.h"

#include <QSplitter>

class QLabel;
class QTabWidget;

namespace revprobe::ui {

class ComparePanel;
class Legend;
class SourceView;
class SummaryView;
class TextTools;

/// One document: its source beside its summary, above the explanations.
class DocumentPane : public QSplitter {
    Q_OBJECT

public:
    explicit DocumentPane(OpenProject& open);

    void present(std::optional<Key> document);
    SummaryView& summary() const { return *summary_; }
    /// Selects them in the text, in another document if need be.
    void pick(const Picks& picks);
    /// Opens the comparison, with one run beside the detector in use or with two.
    void compare(const std::vector<Key>& runs);

signals:
    void documentWanted(Key document);
    void twinSaved(const QString& id);

private:
    QWidget* buildExplanations();
    QWidget* buildEvaluation();
    void openWhatIf();
    void askAndSaveFigure();
    void applyThreshold();
    void showToken(int token);
    QString scoreNote() const;
    QString sourceNote() const;

    OpenProject& open_;
    Focus* focus_;
    SourceView* source_;
    SummaryView* summary_;
    Legend* legend_;
    TextTools* tools_;
    QTabWidget* tabs_ = nullptr;
    ComparePanel* compare_ = nullptr;
    QLabel* sourceNote_;
    QLabel* scoreNote_;
    std::shared_ptr<const DocumentResult> result_;
};

} // namespace revprobe::ui
