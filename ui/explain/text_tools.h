#pragma once

#include "ui/explain/focus.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace revprobe::ui {

class SummaryView;

/// Under the summary: colours it by a feature, and leads through the tokens that a plot picked.
class TextTools : public QWidget {
    Q_OBJECT

public:
    TextTools(Focus& focus, SummaryView& summary);

    /// Goes to a document that has some of them, unless the shown one has, and selects its tokens.
    void pick(const Picks& picks);
    /// Call after the summary was given another document.
    void selectPicked();

signals:
    void documentWanted(Key document);

private:
    void listFeatures();
    void colour();
    void goToNextPicked();

    Focus& focus_;
    SummaryView& summary_;
    QComboBox* feature_;
    QLabel* range_;
    QPushButton* next_;
    bool listed_ = false;
    FeatureTable features_;
    std::map<Key, std::vector<Span>> picked_;
};

} // namespace revprobe::ui
