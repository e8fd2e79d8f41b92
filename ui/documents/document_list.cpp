#include "ui/documents/document_list.h"

#include "ui/common/filtered_list.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/documents/document_model.h"

#include <QCollator>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace revprobe::ui {
namespace {

/// Said outright, or the Ctrl of a shortcut would add to the selection.
constexpr auto wholeRow = QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows;

} // namespace

class DocumentFilter : public QSortFilterProxyModel {
public:
    enum class Show { All, Flagged, Unflagged, Labelled, Unlabelled, Unprobed };

    DocumentFilter(const OpenProject& open, QObject* parent)
        : QSortFilterProxyModel(parent), open_(open), documents_(new DocumentModel(open, this)) {
        setSourceModel(documents_);
        setSortRole(DocumentModel::sortRole);
        setFilterKeyColumn(-1);
        collator_.setNumericMode(true);
    }

    /// `matches` is sorted; unset if nothing is searched for.
    void restrict(Show show, std::optional<std::vector<Key>> matches) {
        show_ = show;
        matches_ = std::move(matches);
        invalidate();
    }

    Key keyAt(const QModelIndex& index) const { return open_.rows()[mapToSource(index).row()].key; }

protected:
    bool filterAcceptsRow(int sourceRow, const QModelIndex& /*parent*/) const override {
        const DocumentRow& row = open_.rows()[sourceRow];
        if (matches_ && !std::ranges::binary_search(*matches_, row.key)) {
            return false;
        }
        switch (show_) {
        case Show::Flagged:
            return documents_->flagCount(row) > 0;
        case Show::Unflagged:
            return row.scored() && documents_->flagCount(row) == 0;
        case Show::Labelled:
            return row.labelledSpans.has_value();
        case Show::Unlabelled:
            return !row.labelledSpans;
        case Show::Unprobed:
            return !row.probed();
        case Show::All:
            break;
        }
        return true;
    }

    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        return left.column() == DocumentModel::Id ? collator_(open_.rows()[left.row()].id, open_.rows()[right.row()].id)
                                                  : QSortFilterProxyModel::lessThan(left, right);
    }

private:
    const OpenProject& open_;
    DocumentModel* documents_;
    /// The C locale's collator has no numeric mode, which puts "note-2" before "note-10".
    QCollator collator_{QLocale(QLocale::English)};
    Show show_ = Show::All;
    std::optional<std::vector<Key>> matches_;
};

DocumentList::DocumentList(const OpenProject& open)
    : open_(open), search_(new QLineEdit), show_(new QComboBox), view_(new QTreeView), count_(noteLabel()) {
    // Before the model hears of it and the selection is gone.
    connect(&open, &OpenProject::aboutToReset, this, [this] { beforeReset_ = current(); });
    filter_ = new DocumentFilter(open, this);

    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search ids and text"));
    search_->setAccessibleName(search_->placeholderText());
    show_->setObjectName("show");
    show_->setAccessibleName(tr("Which documents to show"));
    show_->addItems(
        {tr("All"), tr("With flags"), tr("Without flags"), tr("Labelled"), tr("Unlabelled"), tr("Not probed")});
    view_->setObjectName("documents");
    view_->setAccessibleName(tr("Documents"));
    view_->setModel(filter_);
    view_->setStyleSheet("QTreeView::item { padding: 3px 4px; }");
    view_->sortByColumn(-1, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    view_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view_->header()->setSectionResizeMode(DocumentModel::Id, QHeaderView::Stretch);
    view_->header()->setResizeContentsPrecision(50);

    const auto refilter = [this] {
        const auto kept = current();
        attempt(this, [this] { applyFilter(); });
        select(kept);
    };
    FilteredList{search_, show_, view_, count_}.layOut(this, refilter);
    const auto recount = [this] {
        count_->setText(tr("%1 of %2 documents").arg(filter_->rowCount()).arg(open_.rows().size()));
    };
    connect(filter_, &DocumentFilter::rowsInserted, this, recount);
    connect(filter_, &DocumentFilter::rowsRemoved, this, recount);
    connect(filter_, &DocumentFilter::layoutChanged, this, recount);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DocumentList::currentChanged);
    connect(&open, &OpenProject::reset, this, [this] {
        const auto file = open_.isOpen() ? open_.project().file() : std::filesystem::path();
        if (std::exchange(file_, file) != file) {
            search_->clear();
            show_->setCurrentIndex(0);
            beforeReset_.reset();
        }
        applyFilter();
        select(beforeReset_);
    });
}

std::optional<Key> DocumentList::current() const {
    const QModelIndex index = view_->currentIndex();
    return index.isValid() ? std::optional(filter_->keyAt(index)) : std::nullopt;
}

std::vector<Key> DocumentList::selected() const {
    std::vector<Key> keys;
    std::ranges::transform(view_->selectionModel()->selectedRows(), std::back_inserter(keys),
                           [this](const QModelIndex& index) { return filter_->keyAt(index); });
    return keys;
}

void DocumentList::goTo(Key document) {
    select(document);
    if (current() != document) {
        search_->clear();
        show_->setCurrentIndex(0);
        applyFilter();
        select(document);
    }
}

void DocumentList::step(int rows) {
    if (const QModelIndex next = filter_->index(view_->currentIndex().row() + rows, 0); next.isValid()) {
        view_->selectionModel()->setCurrentIndex(next, wholeRow);
    }
}

void DocumentList::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void DocumentList::applyFilter() {
    const std::string text = search_->text().trimmed().toStdString();
    filter_->restrict(static_cast<DocumentFilter::Show>(show_->currentIndex()),
                      text.empty() || !open_.isOpen() ? std::nullopt
                                                      : std::optional(open_.project().documents().search(text)));
}

void DocumentList::select(std::optional<Key> preferred) {
    int row = filter_->rowCount() - 1;
    while (row > 0 && filter_->keyAt(filter_->index(row, 0)) != preferred) {
        --row;
    }
    view_->selectionModel()->setCurrentIndex(filter_->index(row, 0), wholeRow);
    if (row < 0) {
        emit currentChanged();
    }
}

} // namespace revprobe::ui
