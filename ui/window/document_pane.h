#pragma once

#include "ui/project/open_project.h"

#include <QSplitter>

class QLabel;

namespace revprobe::ui {

class Legend;
class SourceView;
class SummaryView;
class TokenPanel;

/// One document: its source beside its summary, above the explanations.
class DocumentPane : public QSplitter {
    Q_OBJECT

public:
    explicit DocumentPane(OpenProject& open);

    void present(std::optional<Key> document);
    SummaryView& summary() const { return *summary_; }

private:
    void applyThreshold();
    void showToken(int token);
    QString scoreNote() const;
    QString sourceNote() const;

    OpenProject& open_;
    SourceView* source_;
    SummaryView* summary_;
    Legend* legend_;
    TokenPanel* token_;
    QLabel* sourceNote_;
    QLabel* scoreNote_;
    std::shared_ptr<const DocumentResult> result_;
};

} // namespace revprobe::ui
