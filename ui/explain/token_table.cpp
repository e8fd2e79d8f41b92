#include "ui/explain/token_table.h"

#include "ui/common/empty_hint.h"
#include "ui/common/table_view.h"
#include "ui/common/text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>

namespace revprobe::ui {

/// It sorts and filters by itself: a proxy model takes seconds for so many rows.
class TokenModel : public QAbstractTableModel {
public:
    struct Shown {
        ProjectAnalysis::Explained all;
        float threshold = 1;
        QString search;
        QString outcome;
        std::optional<std::size_t> feature;

        bool operator==(const Shown&) const = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Shown& shown) {
        if (shown == shown_) {
            return;
        }
        beginResetModel();
        if (std::exchange(shown_, shown).all != shown.all) {
            findStrongest();
        }
        rows_.clear();
        for (std::size_t row = 0; row < strongest_.size(); ++row) {
            const auto holds = [&](int column) {
                return value(row, column).toString().contains(shown.search, Qt::CaseInsensitive);
            };
            if ((shown.outcome.isEmpty() || value(row, TokenTable::Result) == shown.outcome) &&
                std::ranges::any_of(std::array{TokenTable::Text, TokenTable::Document, TokenTable::Strongest}, holds)) {
                rows_.push_back(row);
            }
        }
        arrange();
        endResetModel();
    }

    Pick pickOf(int row) const {
        return {shown_.all->tokens[rows_[row]].document, shown_.all->tokens[rows_[row]].span};
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : TokenTable::ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const QVariant held = index.isValid() ? value(rows_[index.row()], index.column()) : QVariant();
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(index.column());
        }
        if (role != Qt::DisplayRole || held.typeId() != QMetaType::Float) {
            return role == Qt::DisplayRole ? held : QVariant();
        }
        return index.column() == TokenTable::ChosenValue ? QString::number(held.toFloat(), 'g', 4)
                                                         : decimal(held.toFloat(), 3);
    }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        const QStringList names{
            TokenTable::tr("Document"), TokenTable::tr("Token"),
            TokenTable::tr("Text"),     TokenTable::tr("Score"),
            TokenTable::tr("Outcome"),  TokenTable::tr("Strongest feature"),
            TokenTable::tr("Its SHAP"), shown_.feature ? toQString(shown_.all->columns[*shown_.feature]) : QString()};
        return orientation != Qt::Horizontal   ? QVariant()
               : role == Qt::DisplayRole       ? names.value(column)
               : role == Qt::TextAlignmentRole ? alignmentOf(column)
                                               : QVariant();
    }

    void sort(int column, Qt::SortOrder order) override {
        beginResetModel();
        order_ = {column, order};
        arrange();
        endResetModel();
    }

private:
    static QVariant alignmentOf(int column) {
        const bool isNumber = column == TokenTable::Number || column == TokenTable::Score || column >= TokenTable::Shap;
        return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }

    void findStrongest() {
        strongest_.clear();
        for (std::size_t row = 0; shown_.all && row < shown_.all->tokens.size(); ++row) {
            const auto shap = shown_.all->shap.row(row).first(shown_.all->columns.size());
            strongest_.push_back(std::ranges::max_element(shap, {}, [](float each) { return std::abs(each); }) -
                                 shap.begin());
        }
    }

    QVariant value(std::size_t row, int column) const {
        const ExplainedProject& all = *shown_.all;
        const ExplainedProject::Entry& token = all.tokens[row];
        switch (column) {
        case TokenTable::Document:
            return toQString(token.id);
        case TokenTable::Number:
            return token.token;
        case TokenTable::Text:
            return toQString(token.text);
        case TokenTable::Score:
            return token.score;
        case TokenTable::Result:
            return token.label                       ? abbreviationOf(*token.outcome(shown_.threshold))
                   : token.score >= shown_.threshold ? TokenTable::tr("Flagged")
                                                     : QString();
        case TokenTable::Strongest:
            return toQString(all.columns[strongest_[row]]);
        case TokenTable::Shap:
            return all.shap.row(row)[strongest_[row]];
        default:
            return shown_.feature ? all.values.row(row)[*shown_.feature] : QVariant();
        }
    }

    void arrange() {
        std::vector<QVariant> keys(strongest_.size());
        std::ranges::for_each(rows_, [&](std::size_t row) { keys[row] = value(row, order_.first); });
        const auto first = order_.second == Qt::AscendingOrder ? QPartialOrdering::Less : QPartialOrdering::Greater;
        std::ranges::stable_sort(
            rows_, [&](std::size_t a, std::size_t b) { return QVariant::compare(keys[a], keys[b]) == first; });
    }

    Shown shown_;
    std::vector<std::size_t> strongest_, rows_;
    std::pair<int, Qt::SortOrder> order_;
};

TokenTable::TokenTable(Focus& focus, ProjectAnalysis& analysis)
    : open_(focus.open()), analysis_(analysis), model_(new TokenModel(this)), search_(new QLineEdit),
      outcome_(new QComboBox), count_(noteLabel()), view_(new QTableView) {
    search_->setObjectName("tokenSearch");
    search_->setPlaceholderText(tr("Filter by text, document or feature"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(fontMetrics().horizontalAdvance(search_->placeholderText()) + 50);
    outcome_->setObjectName("tokenOutcome");
    outcome_->setAccessibleName(tr("Outcome"));
    outcome_->addItems({tr("Any outcome"), "TP", "FP", "FN", "TN", tr("Flagged")});
    view_->setObjectName("tokenTable");
    view_->setAccessibleName(tr("The project's tokens"));
    view_->setModel(model_);
    hintWhenEmpty(view_, tr("No token matches. Change the search or the filter."));
    styleTable(*view_);
    view_->sortByColumn(Score, Qt::DescendingOrder);
    view_->setSortingEnabled(true);
    for (const auto& [column, letters] : {std::pair{Document, 26},
                                          {Number, 12},
                                          {Text, 18},
                                          {Score, 12},
                                          {Result, 14},
                                          {Strongest, 30},
                                          {Shap, 14},
                                          {ChosenValue, 26}}) {
        view_->setColumnWidth(column, letters * fontMetrics().averageCharWidth());
    }
    setContent({search_, outcome_, count_}, {view_});
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, &focus, [this, &focus] {
        Picks picks;
        std::ranges::transform(view_->selectionModel()->selectedRows(), std::back_inserter(picks),
                               [this](const QModelIndex& index) { return model_->pickOf(index.row()); });
        emit focus.picked(picks);
    });
    connect(&focus, &Focus::featureChosen, this, [this](const QString& name) {
        feature_ = name.toStdString();
        invalidate();
    });
    connect(search_, &QLineEdit::textChanged, this, &LazyPanel::invalidate);
    connect(outcome_, &QComboBox::currentIndexChanged, this, &LazyPanel::invalidate);
    connect(&open_, &OpenProject::thresholdChanged, this, &LazyPanel::invalidate);
    connect(&analysis, &ProjectAnalysis::changed, this, &LazyPanel::invalidate);
}

QString TokenTable::fill() {
    TokenModel::Shown shown{analysis_.explained(), open_.threshold(), search_->text(),
                            outcome_->currentIndex() > 0 ? outcome_->currentText() : QString()};
    if (shown.all && std::ranges::count(shown.all->columns, feature_) > 0) {
        shown.feature = std::ranges::find(shown.all->columns, feature_) - shown.all->columns.begin();
    }
    model_->show(shown);
    if (!shown.all) {
        return analysis_.status();
    }
    view_->setColumnHidden(ChosenValue, !shown.feature);
    count_->setText(tr("%1 of %2").arg(QLocale().toString(model_->rowCount({})), analysis_.scope()));
    return {};
}

} // namespace revprobe::ui
