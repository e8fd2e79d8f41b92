#include "ui/common/empty_hint.h"

#include "ui/common/text.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QVBoxLayout>

namespace revprobe::ui {

void hintWhenEmpty(QAbstractItemView* view, const QString& hint) {
    QLabel* label = noteLabel(hint);
    label->setObjectName("emptyHint");
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(QPalette::WindowText);
    (new QVBoxLayout(view->viewport()))->addWidget(label);
    const QAbstractItemModel* model = view->model();
    const auto update = [=] { label->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, update);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, update);
    QObject::connect(model, &QAbstractItemModel::modelReset, label, update);
    QObject::connect(model, &QAbstractItemModel::layoutChanged, label, update);
    update();
}

} // namespace revprobe::ui
