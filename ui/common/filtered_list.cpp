#include "ui/common/filtered_list.h"

#include "ui/common/empty_hint.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTimer>
#include <QTreeView>

namespace revprobe::ui {

QTimer* FilteredList::layOut(QWidget* panel, const std::function<void()>& refilter) const {
    search->setClearButtonEnabled(true);
    hintWhenEmpty(view, QObject::tr("Change the search or the filter, or import pairs."));
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAlternatingRowColors(true);
    view->setAllColumnsShowFocus(true);
    view->setTextElideMode(Qt::ElideMiddle); // Ids tend to differ at their ends.
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->header()->setStretchLastSection(false);

    auto* filters = new QHBoxLayout;
    filters->addWidget(search, 1);
    filters->addWidget(filter);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(8, 8, 2, 4);
    layout->addLayout(filters);
    layout->addWidget(view, 1);
    layout->addWidget(footer);

    auto* pause = new QTimer(panel);
    pause->setSingleShot(true);
    pause->setInterval(150);
    QObject::connect(search, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    QObject::connect(pause, &QTimer::timeout, panel, refilter);
    QObject::connect(filter, &QComboBox::activated, panel, refilter);
    return pause;
}

} // namespace revprobe::ui
