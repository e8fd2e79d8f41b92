#include "ui/review/queue.h"

#include "ui/common/filtered_list.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/review/queue_delegate.h"
#include "ui/review/subset_box.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QTimer>
#include <QTreeView>

namespace revprobe::ui {
namespace {

class QueueView : public QTreeView {
public:
    /// Qt would jump to the id that starts with what was typed.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    /// Letters that are typed here are not meant as the review's keys.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (!key->text().isEmpty() && !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
                event->accept();
                return true;
            }
        }
        return QTreeView::event(event);
    }

    /// QTreeView asks every changed row for its height, though all have the same.
    void dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/) override {
        viewport()->update();
    }
};

} // namespace

Queue::Queue(const OpenProject& open, ReviewSession& session)
    : open_(open), session_(session), model_(new QueueModel(open, session, this)), search_(new QLineEdit),
      show_(new QComboBox), subset_(new SubsetBox(open)), view_(new QueueView), progress_(new QProgressBar) {
    search_->setObjectName("queueSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search ids, notes and summaries"));
    show_->setObjectName("queueFilter");
    show_->setAccessibleName(tr("Which summaries to show"));
    show_->addItems({tr("All"), tr("To do"), tr("New"), tr("In progress"), tr("Signed off"), tr("To settle"),
                     tr("With flags"), tr("With alerts"), tr("Fit to send"), tr("Returned")});
    show_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    show_->setMinimumContentsLength(7);
    view_->setObjectName("queue");
    view_->setAccessibleName(tr("Queue"));
    view_->setModel(model_);
    view_->setItemDelegate(new QueueDelegate(view_));
    QTimer* pause = FilteredList{search_, show_, view_, progress_}.layOut(
        this, [this] { attempt(this, [this] { applyFilter(shown_); }); });
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, subset_);
    setTabOrder({search_, show_, subset_, view_});
    view_->setUniformRowHeights(false);
    view_->setAlternatingRowColors(false);
    view_->setHeaderHidden(true);
    view_->hideColumn(QueueModel::Findings);
    view_->hideColumn(QueueModel::Status);
    view_->header()->setSectionResizeMode(QueueModel::Id, QHeaderView::Stretch);
    // A long name takes more lines in a narrower list.
    connect(view_->header(), &QHeaderView::sectionResized, view_, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    connect(subset_, &QComboBox::activated, this, [this] { attempt(this, [this] { applyFilter(shown_); }); });
    progress_->setObjectName("reviewProgress");
    progress_->setAccessibleName(tr("Progress"));

    connect(search_, &QLineEdit::returnPressed, this, &Queue::finished);
    connect(view_, &QTreeView::activated, this, &Queue::finished);
    connect(view_, &QTreeView::clicked, this, &Queue::finished);
    connect(&open, &OpenProject::thresholdChanged, this, [this, pause] {
        if (static_cast<QueueModel::Show>(show_->currentIndex()) == QueueModel::Show::Flagged) {
            pause->start();
        }
    });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        shown_ = current();
        attempt(this, [this] { session_.show(shown_); });
    });
    connect(&session, &ReviewSession::statusesChanged, this, &Queue::showProgress);
    connect(&session, &ReviewSession::documentWanted, this, &Queue::goTo);
    connect(&open, &OpenProject::reset, this, [this] {
        const auto file = open_.isOpen() ? open_.project().file() : std::filesystem::path();
        const bool sameProject = std::exchange(file_, file) == file;
        if (!sameProject) {
            search_->clear();
            show_->setCurrentIndex(0);
            shown_.reset();
        }
        attempt(this, [&] {
            subset_->refill(sameProject);
            // A task that ends must not put another patient under the next key.
            applyFilter(shown_, true);
        });
    });
}

std::optional<Key> Queue::current() const {
    const QModelIndex index = view_->currentIndex();
    return index.isValid() ? std::optional(model_->keyAt(index.row())) : std::nullopt;
}

std::vector<Key> Queue::selected() const {
    QModelIndexList rows = view_->selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    std::vector<Key> keys;
    std::ranges::transform(rows, std::back_inserter(keys),
                           [this](const QModelIndex& index) { return model_->keyAt(index.row()); });
    return keys;
}

void Queue::applyFilter(std::optional<Key> preferred, bool insist) {
    const QString words = search_->text().trimmed();
    std::optional<std::vector<Key>> matches = subset_->chosen();
    if (!words.isEmpty() && open_.isOpen()) {
        std::vector<Key> found = open_.project().documents().search(words.toStdString());
        std::erase_if(found, [&](Key key) { return matches && !std::ranges::binary_search(*matches, key); });
        matches = std::move(found);
    }
    emit searched(words);
    model_->restrict(static_cast<QueueModel::Show>(show_->currentIndex()), matches, insist ? preferred : std::nullopt);
    if (const int row = preferred ? model_->rowOf(*preferred) : -1; row >= 0) {
        view_->setCurrentIndex(model_->index(row, 0));
    } else if (model_->rowCount() == 0) {
        session_.show({});
    } else if (!goToNextUndone()) {
        view_->setCurrentIndex(model_->index(0, 0));
    }
}

void Queue::goTo(Key document) {
    if (const int row = model_->rowOf(document); row >= 0) {
        view_->selectionModel()->setCurrentIndex(model_->index(row, 0),
                                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    } else {
        search_->clear();
        show_->setCurrentIndex(0);
        subset_->setCurrentIndex(0);
        applyFilter(document);
    }
}

void Queue::showOnly(const QString& title, std::vector<Key> documents) {
    search_->clear();
    show_->setCurrentIndex(0);
    subset_->choose(title, std::move(documents));
    applyFilter({});
}

void Queue::step(int rows) {
    if (const int row = view_->currentIndex().row() + rows; row >= 0 && row < model_->rowCount()) {
        goTo(model_->keyAt(row));
    }
}

bool Queue::goToNextUndone() {
    for (int ahead = 1; ahead <= model_->rowCount(); ++ahead) {
        if (const Key key = model_->keyAt((view_->currentIndex().row() + ahead) % model_->rowCount());
            !isDone(session_.statusOf(key))) {
            goTo(key);
            return true;
        }
    }
    return false;
}

void Queue::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void Queue::showProgress() {
    const auto done = std::ranges::count_if(
        open_.rows(), [this](const DocumentRow& row) { return isDone(session_.statusOf(row.key)); });
    progress_->setRange(0, std::max(1, static_cast<int>(open_.rows().size())));
    progress_->setValue(static_cast<int>(done));
    progress_->setFormat(tr("%1 of %2 signed off").arg(done).arg(open_.rows().size()));
}

} // namespace revprobe::ui
