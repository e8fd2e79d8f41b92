#include "ui/audit/audit_page.h"

#include "core/audit/audit_text.h"
#include "core/workflow/audit/samples.h"
#include "ui/audit/audit_dialogs.h"
#include "ui/audit/figure_card.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/plots/plot.h"
#include "ui/reports/audit_charts.h"
#include "ui/reports/audit_report.h"
#include "ui/start/places.h"
#include "ui/style/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace revprobe::ui {
namespace {

/// What the first entries of the list of keys show. The others hold the names of keys.
enum View { Kinds, Severities };

constexpr std::size_t mostPlotted = 30;
constexpr std::size_t mostListed = 500;

/// A row of the table, which sorts its figures as numbers.
class RateLine : public QTreeWidgetItem {
public:
    RateLine(QTreeWidget* table, const AuditRow& row)
        : QTreeWidgetItem(table, {translated(row.title), QString::number(row.letters),
                                  translated(describe(row.confirmed)) + "  ", translated(describe(row.expected))}),
          figures_{-static_cast<double>(table->topLevelItemCount()), static_cast<double>(row.letters),
                   row.confirmed ? row.confirmed->value : -1, row.expected ? row.expected->value : -1} {
        setData(0, Qt::UserRole, QVariant::fromValue(row.documents));
        setToolTip(0, plainToolTip(text(0)));
    }

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return figures_.at(column) > dynamic_cast<const RateLine&>(other).figures_.at(column);
    }

private:
    std::array<double, 4> figures_; ///< The largest comes first. Names keep the order in which they came.
};

QString joined(const std::vector<Message>& sentences, QChar between) {
    QStringList all;
    std::ranges::transform(sentences, std::back_inserter(all), translated);
    return all.join(between);
}

} // namespace

AuditPage::AuditPage(OpenProject& open)
    : open_(open), confirmed_(new FigureCard("confirmedRate", tr("Confirmed errors a letter"))),
      expected_(new FigureCard("expectedRate", tr("Expected errors a letter"))),
      sample_(new FigureCard("sample", tr("Sample"))), by_(new QComboBox), first_(new QComboBox),
      second_(new QComboBox), comparison_(plainLabel()), remarks_(noteLabel()), table_(new QTreeWidget) {
    comparison_->setObjectName("comparison");
    comparison_->setWordWrap(true);
    remarks_->setWordWrap(true);
    // With large text it scrolls, rather than squeeze its plots.
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(8, 8, 8, 0);
    layout->addLayout(buildCards());
    layout->addLayout(buildChoices());
    layout->addWidget(comparison_);
    layout->addLayout(buildViews(), 1);
    layout->addWidget(remarks_);
    setFocusProxy(by_);
    connect(&background_, &Background::told, remarks_, &QLabel::setText);
    connect(&open, &OpenProject::aboutToLeave, this, [this] {
        background_.drop();
        letters_.clear();
        by_->clear();
        compute();
    });
    connect(&open, &OpenProject::reset, this, &AuditPage::read);
}

QLayout* AuditPage::buildCards() {
    draw_ = sample_->addButton("drawSample", tr("Draw a sample…"));
    review_ = sample_->addButton("reviewSample", tr("Review it"));
    discard_ = sample_->addButton("discardSample", tr("Discard…"));
    connect(draw_, &QPushButton::clicked, this, &AuditPage::askAndDraw);
    connect(review_, &QPushButton::clicked, this, [this] {
        attempt(this, [this] { emit lettersWanted(tr("Drawn for the audit"), open_.project().audit().drawn()); });
    });
    connect(discard_, &QPushButton::clicked, this, [this] {
        const auto discard = [this] {
            discardLastSample(open_.project());
            read();
        };
        confirm(this, tr("Discard the last sample?"),
                tr("Its reviews stay. Discard it to draw a larger one, and never because of what it shows."),
                tr("Discard"), discard, true);
    });
    auto* cards = new QHBoxLayout;
    for (FigureCard* card : {confirmed_, expected_, sample_}) {
        cards->addWidget(card, 1);
    }
    return cards;
}

QLayout* AuditPage::buildChoices() {
    pairing_ = new QWidget;
    auto* pair = new QHBoxLayout(pairing_);
    pair->setContentsMargins(16, 0, 0, 0);
    auto* row = new QHBoxLayout;
    for (const auto& [layout, box, name, title] : {std::tuple{row, by_, "auditBy", tr("By")},
                                                   {pair, first_, "compareFirst", tr("Compare")},
                                                   {pair, second_, "compareSecond", tr("with")}}) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(14);
        layout->addWidget(plainLabel(title));
        layout->addWidget(box);
        connect(box, &QComboBox::activated, this, [this, regroups = box == by_] {
            if (regroups) {
                first_->clear();
            }
            compute();
        });
    }
    auto* save = new QPushButton(iconOf(Icon::Save), tr("Save the audit…"));
    connect(save, &QPushButton::clicked, this, &AuditPage::askAndSave);
    row->addWidget(pairing_);
    row->addStretch();
    row->addWidget(save);

    return row;
}

Plot* AuditPage::buildPlot(const char* name) {
    auto* plot = new Plot;
    plot->setObjectName(name);
    plot->setMinimumHeight(14 * fontMetrics().height());
    const auto title = std::make_shared<QString>();
    connect(plot, &Plot::clicked, this, [title](const QVariantList& row) { *title = row.first().toString(); });
    connect(plot, &Plot::picked, this, [this, title](const Picks& picks) {
        std::vector<Key> documents;
        std::ranges::transform(picks, std::back_inserter(documents), &Pick::document);
        showLetters(*title, documents);
    });
    return plot;
}

QLayout* AuditPage::buildViews() {
    table_->setObjectName("auditTable");
    table_->setAccessibleName(tr("Errors a letter"));
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    table_->setUniformRowHeights(true);
    table_->setHeaderLabels({tr("Name"), tr("Letters"), tr("Confirmed"), tr("Expected")});
    table_->header()->setStretchLastSection(false);
    table_->header()->setSortIndicator(0, Qt::AscendingOrder);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(table_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* line) {
        showLetters(line->text(0), line->data(0, Qt::UserRole).value<std::vector<Key>>());
    });
    auto* rates = new QHBoxLayout;
    rates->addWidget(rates_ = buildPlot("rates"), 1);
    rates->addWidget(table_, 1);
    auto* months = new QHBoxLayout(months_ = new QWidget);
    months->setContentsMargins(0, 0, 0, 0);
    months->addWidget(confirmedMonths_ = buildPlot("confirmedMonths"), 1);
    months->addWidget(expectedMonths_ = buildPlot("expectedMonths"), 1);
    auto* views = new QVBoxLayout;
    views->addLayout(rates, 1);
    views->addWidget(months_, 1);
    return views;
}

void AuditPage::showLetters(const QString& name, const std::vector<Key>& documents) {
    if (audit_->labelled > 0) {
        emit done(tr("Review does not show imported labels. Ctrl+2 shows this letter with them."));
    }
    emit lettersWanted(tr("Audit: %1").arg(name), documents);
}

void AuditPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    read();
}

void AuditPage::read() {
    if (!isVisible() || !open_.isOpen()) {
        return;
    }
    background_.run([this, file = open_.project().file()](const Job& /*job*/) -> Worker::Sequel {
        return [this, letters = std::make_shared<std::vector<AuditLetter>>(auditLetters(Project::open(file)))] {
            letters_ = std::move(*letters);
            offerKeys();
            compute();
        };
    });
}

void AuditPage::offerKeys() {
    const QString before = by_->currentText();
    by_->clear();
    by_->addItems({tr("Kind"), tr("Severity")});
    for (const std::string& name : keyNamesOf(letters_)) {
        by_->addItem(toQString(name), QStringList{toQString(name)});
    }
    QString usual;
    for (const QString name : {"ward", "model", "summarizer", "summariser"}) {
        if (by_->findText(name) < 0) {
            continue;
        }
        usual = name;
        if (name != "ward" && by_->findText("version") >= 0) {
            by_->addItem(name + " · version", QStringList{name, "version"});
        }
    }
    by_->setCurrentIndex(std::max(0, by_->findText(before.isEmpty() ? usual : before)));
}

void AuditPage::compute() {
    attempt(this, [this] {
        AuditOptions options;
        for (const QString& name : by_->currentData().toStringList()) {
            options.by.push_back(name.toStdString());
        }
        audit_ = Audit::of(letters_, options);
        offerGroups();
        if (first_->currentIndex() > 0 && second_->currentIndex() > 0 &&
            first_->currentIndex() != second_->currentIndex()) {
            options.compared = {first_->currentText().toStdString(), second_->currentText().toStdString()};
            audit_ = Audit::of(letters_, options);
        }
        present();
    });
}

void AuditPage::offerGroups() {
    QStringList names;
    for (const AuditRow& group : largestOf(audit_->groups, mostListed)) {
        if (!group.key.empty()) {
            names << toQString(group.key);
        }
    }
    const bool afresh = first_->count() == 0;
    for (QComboBox* box : {first_, second_}) {
        const QString before = afresh ? QString() : box->currentText();
        box->clear();
        box->addItems(QStringList{"–"} + names);
        box->setCurrentIndex(std::max(0, box->findText(before)));
    }
    pairing_->setVisible(names.size() > 1);
}

void AuditPage::present() {
    const Audit& audit = *audit_;
    const auto figure = [](const std::optional<Rate>& rate) { return rate ? translated(describe(rate)) : QString(); };
    confirmed_->present(figure(audit.overall.confirmed), translated(describeConfirmed(audit)));
    expected_->present(figure(audit.overall.expected), translated(describeExpected(audit)));
    sample_->present({}, translated(describeSample(audit.sample)));
    const bool drawable = countDrawable(letters_) > 0;
    sample_->setVisible(drawable || audit.sample.drawn > 0);
    draw_->setVisible(drawable);
    review_->setVisible(audit.sample.waiting > 0);
    discard_->setVisible(audit.sample.drawn > 0);
    comparison_->setText(audit.comparison ? joined(describe(*audit.comparison), '\n') : QString());
    comparison_->setVisible(audit.comparison.has_value());
    remarks_->setText(tr("A click on a point opens its letters.") + " " + joined(remarksOn(audit), ' '));
    for (Plot* plot : {confirmedMonths_, expectedMonths_}) {
        plot->present(controlChart(audit, plot == confirmedMonths_));
        plot->setVisible(!plot->chart().series.isEmpty());
    }
    months_->setVisible(!audit.confirmedByMonth.points.empty() || !audit.expectedByMonth.points.empty());
    presentRows();
    emit presented();
}

void AuditPage::presentRows() {
    const std::vector<AuditRow>* rows = &audit_->groups;
    if (by_->currentIndex() <= Severities) {
        rows = by_->currentIndex() == Severities ? &audit_->severities : &audit_->kinds;
    }
    const auto titleOf = [&](std::size_t most) {
        return rows->size() > most ? tr("%1: the %2 largest of %3").arg(by_->currentText()).arg(most).arg(rows->size())
                                   : by_->currentText();
    };
    rates_->present(ratesChart(tr("By %1").arg(titleOf(mostPlotted)), largestOf(*rows, mostPlotted)));
    rates_->setMinimumHeight(static_cast<int>(std::max<qsizetype>(12, 6 + rates_->chart().y.names.size())) *
                             fontMetrics().height());
    table_->setSortingEnabled(false);
    table_->clear();
    table_->headerItem()->setText(0, titleOf(mostListed));
    table_->setColumnHidden(1, rows != &audit_->groups);
    for (const AuditRow& row : largestOf(*rows, mostListed)) {
        new RateLine(table_, row);
    }
    table_->setSortingEnabled(true);
}

void AuditPage::askAndDraw() {
    askForSample(this, letters_, [this](const SampleDesign& design) {
        emit lettersWanted(tr("Drawn for the audit"), drawSample(open_.project(), design));
    });
}

void AuditPage::askAndSave() {
    if (!audit_ || !open_.isOpen()) {
        return;
    }
    const std::filesystem::path project = open_.project().file();
    const auto save = [this, project, audit = *audit_](const QString& file) {
        saveAudit(audit, fromPath(project.stem()), toPath(file));
        emit done(tr("Saved to %1").arg(file));
    };
    chooseNewFile(this, tr("Save the audit"), besideProject(project, "-audit.pdf"), save,
                  "PDF (*.pdf);;HTML (*.html);;CSV (*.csv)");
}

} // namespace revprobe::ui
