#include "ui/explain/feature_list.h"

#include "core/evidence/catalogue.h"
#include "ui/common/text.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTableView>
#include <QVBoxLayout>

namespace revprobe::ui {
namespace {

constexpr int sortRole = Qt::UserRole;

QStandardItem* cell(const QString& text, const QVariant& order, const QString& toolTip) {
    auto* item = new QStandardItem(text);
    item->setData(order, sortRole);
    item->setToolTip(toolTip);
    item->setEditable(false);
    if (order.typeId() == QMetaType::Float) {
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    return item;
}

} // namespace

FeatureList::FeatureList() : model_(new QStandardItemModel(this)), view_(new QTableView) {
    model_->setHorizontalHeaderLabels({tr("Feature"), tr("Value"), tr("SHAP"), tr("Meaning")});
    auto* filter = new QSortFilterProxyModel(this);
    filter->setSourceModel(model_);
    filter->setSortRole(sortRole);
    filter->setFilterKeyColumn(-1);
    filter->setFilterCaseSensitivity(Qt::CaseInsensitive);

    view_->setObjectName("features");
    view_->setAccessibleName(tr("The token's features"));
    view_->setModel(filter);
    view_->setShowGrid(false);
    view_->setStyleSheet("QTableView::item { padding: 1px 3px; }");
    view_->setTabKeyNavigation(false);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 6);
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    view_->setAlternatingRowColors(true);
    view_->setWordWrap(true);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    for (const Column column : {Value, Shap}) {
        model_->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight);
    }
    view_->sortByColumn(-1, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    for (const auto& [column, widest] :
         {std::pair{Name, "layer_change_l20_to_l21"}, {Value, "-8.888e-08"}, {Shap, "+8.888"}}) {
        view_->horizontalHeader()->resizeSection(column, fontMetrics().horizontalAdvance(widest) + 16);
    }

    // Rows grow to show a whole meaning.
    view_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(view_->horizontalHeader(), &QHeaderView::sectionResized, view_, &QTableView::doItemsLayout);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Filter features"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, filter, &QSortFilterProxyModel::setFilterFixedString);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(search);
    layout->addWidget(view_);
}

void FeatureList::present(const std::vector<Explanation::Contribution>& features, bool withShap) {
    model_->setRowCount(0);
    for (const auto& [feature, value, shap] : features) {
        const FeatureDescription description = describeFeature(feature);
        const QString name = toQString(feature);
        const QString meaning = translated(description.meaning);
        const QString tip = plainToolTip(name + " (" + translated(titleOf(description.group)) + ")\n" + meaning);
        model_->appendRow({cell(name, name, tip), cell(QString::number(value, 'g', 4), value, tip),
                           cell(QString::asprintf("%+.3f", shap), shap, tip), cell(meaning, meaning, tip)});
    }
    view_->setColumnHidden(Shap, !withShap);
    view_->scrollToTop();
}

} // namespace revprobe::ui
