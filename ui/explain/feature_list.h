#pragma once

#include "core/detector/detector.h"

#include <QWidget>

class QStandardItemModel;
class QTableView;

namespace revprobe::ui {

/// A token's features with their values and meanings, to sort and filter.
class FeatureList : public QWidget {
    Q_OBJECT

public:
    enum Column { Name, Value, Shap, Meaning };

    FeatureList();

    void present(const std::vector<Explanation::Contribution>& features, bool withShap);

private:
    QStandardItemModel* model_;
    QTableView* view_;
};

} // namespace revprobe::ui
