#include "ui/dialogs/import_dialog.h"

#include "core/text/offsets.h"
#include "ui/common/text.h"
#include "ui/dialogs/key_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>

namespace revprobe::ui {
namespace {

constexpr std::size_t shownPairs = 5;
constexpr qsizetype shownProblems = 100;

QString startOf(const std::string& whole, const std::vector<Label>& labels, int longest) {
    const TextOffsets text(whole);
    const auto labelled = [&](int at) {
        return std::ranges::any_of(labels, [at](const Label& label) { return label.span.contains(at); });
    };
    QString html;
    for (Span run; run.end < std::min(longest, text.size()); run.start = run.end) {
        while (run.end < std::min(longest, text.size()) && labelled(run.end) == labelled(run.start)) {
            ++run.end;
        }
        const QString words = toQString(text.slice(run)).toHtmlEscaped().replace('\n', "<br>");
        html += labelled(run.start) ? "<u style='background: #FFD98A; color: black'>" + words + "</u>" : words;
    }
    return html + (text.size() > longest ? "…" : "");
}

QString pairsTable(const std::vector<Record>& records) {
    QString html = QString("<table width='100%' cellpadding='5' cellspacing='0'><tr><th align='left'>%1<th "
                           "align='left'>%2<th align='left'>%3")
                       .arg(ImportDialog::tr("Pair"), ImportDialog::tr("Source"), ImportDialog::tr("Summary"));
    for (const auto& [document, line, hasMadeUpId] : records) {
        QString captions;
        for (const SourcePart& part : document.sourceParts) {
            captions += part.caption().empty() ? QString() : "<b>" + startOf(part.caption(), {}, 80) + "</b><br>";
        }
        html += "<tr><td width='16%'><b>" + startOf(document.id, {}, 40) + "</b><br>" +
                (document.labels ? ImportDialog::tr("Labels: %1").arg(document.labels->size())
                                 : ImportDialog::tr("Not labelled")) +
                "<td width='38%'>" + captions + startOf(document.source, {}, 300) + "<td>" +
                startOf(document.summary, document.labels.value_or(std::vector<Label>()), 400);
    }
    return html + "</table>";
}

/// Keeps the choice, if it is still there.
void offer(QComboBox& box, const std::vector<std::string>& names) {
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    box.clear();
    box.addItem(ImportDialog::tr("Automatic"));
    for (const std::string& name : names) {
        box.addItem(toQString(name).simplified().left(60), toQString(name));
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

} // namespace

struct ImportDialog::Preview {
    Corpus corpus; ///< With its first pairs only.
    TableOutline outline;
    std::vector<std::string> headings; ///< Of the first note whose sections are unclear.
    QStringList problems;

    Preview(const std::filesystem::path& file, ReadOptions options, Job job) {
        options.skipBad = true;
        options.onTable = [this](const TableOutline& found) { outline = found; };
        options.onUnclearNote = [this](std::vector<std::string> lines) {
            if (headings.empty()) {
                headings = std::move(lines);
            }
        };
        job.onWarning = [this](const Message& warning) { problems << translated(warning); };
        try {
            corpus = previewPairs(file, shownPairs, options, job);
        } catch (const Error& error) {
            problems = translated(error.message()).split('\n');
        }
        problems.replaceInStrings(fromPath(file.parent_path()) + '/', QString());
    }
};

ImportDialog::ImportDialog(QStringList files, QWidget* parent)
    : QDialog(parent), files_(std::move(files)), form_(new QFormLayout), sheet_(new QComboBox),
      moreSources_(new QListWidget), sourceHeading_(new QComboBox), summaryHeading_(new QComboBox),
      emptyLabels_(new QComboBox), verdict_(headingLabel({})), pairs_(new QTextBrowser), keys_(new KeyFields),
      skip_(new QCheckBox(tr("Leave out the bad records, and import the rest"))) {
    const QString name = QFileInfo(files_.first()).fileName();
    setWindowTitle(files_.size() > 1 ? tr("Import %1 and %2 more").arg(name).arg(files_.size() - 1)
                                     : tr("Import %1").arg(name));
    form_->addRow(tr("Sheet"), sheet_);
    for (const auto& [role, title] : {std::pair{Role::Source, tr("Source")},
                                      {Role::Summary, tr("Summary")},
                                      {Role::Id, tr("Id")},
                                      {Role::Group, tr("Group")},
                                      {Role::Split, tr("Split")},
                                      {Role::Labels, tr("Labels")}}) {
        form_->addRow(title, columns_[role] = new QComboBox);
    }
    form_->insertRow(2, tr("Further sources"), moreSources_);
    form_->addRow(tr("The note starts at"), sourceHeading_);
    form_->addRow(tr("The summary starts at"), summaryHeading_);
    form_->addRow(tr("Documents without a label are"), emptyLabels_);
    emptyLabels_->addItems({tr("not read yet"), tr("read and clean")});
    moreSources_->setMaximumSize(28 * fontMetrics().averageCharWidth(), 5 * fontMetrics().height());
    sourceHeading_->setObjectName("sourceHeading");
    summaryHeading_->setObjectName("summaryHeading");
    emptyLabels_->setObjectName("emptyLabels");
    columns_[Role::Source]->setObjectName("sourceColumn");
    columns_[Role::Summary]->setObjectName("summaryColumn");
    verdict_->setObjectName("importVerdict");
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pairs_->setAccessibleName(tr("The first pairs"));
    pairs_->setOpenLinks(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    auto* layout = new QGridLayout(this);
    layout->addWidget(verdict_, 0, 0, 1, 2);
    layout->addLayout(form_, 1, 0);
    layout->addWidget(pairs_, 1, 1);
    layout->addWidget(
        titledColumn(tr("For the audit"), noteLabel(tr("given to the pairs that have none of their own")), keys_), 2, 0,
        1, 2);
    layout->addWidget(skip_, 3, 0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    resize(980, 560);
    import_->setDefault(true);
    skip_->hide();

    for (int row = 0; row < form_->rowCount(); ++row) {
        form_->setRowVisible(row, false);
    }
    for (QComboBox* box : findChildren<QComboBox*>()) {
        box->setMinimumContentsLength(16);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    }
    connect(moreSources_, &QListWidget::itemChanged, this, &ImportDialog::read);
    connect(skip_, &QCheckBox::toggled, this,
            [this](bool skip) { import_->setEnabled(readable_ && (faultless_ || skip)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&background_, &Background::told, verdict_, &QLabel::setText);
    read();
}

ReadOptions ImportDialog::options() const {
    ReadOptions options{.sheet = sheet_->currentData().toString().toStdString(), .skipBad = skip_->isChecked()};
    for (const auto& [role, box] : columns_) {
        if (box->currentIndex() > 0) {
            options.columns[role] = box->currentData().toString().toStdString();
        }
    }
    for (int row = 0; row < moreSources_->count(); ++row) {
        if (const QListWidgetItem* item = moreSources_->item(row); item->checkState() == Qt::Checked) {
            options.moreSources.push_back(item->text().toStdString());
        }
    }
    options.sourceHeading = sourceHeading_->currentData().toString().toStdString();
    options.summaryHeading = summaryHeading_->currentData().toString().toStdString();
    options.emptyLabels = emptyLabels_->currentIndex() == 1 ? EmptyLabels::Clean : EmptyLabels::Unread;
    options.keys = keys_->keys();
    return options;
}

void ImportDialog::read() {
    readable_ = false;
    import_->setEnabled(false);
    background_.run([this, file = toPath(files_.first()), options = options()](const Job& job) {
        return [this, preview = std::make_shared<Preview>(file, options, job)] { present(*preview); };
    });
}

void ImportDialog::offerChoices(const Preview& preview) {
    const TableOutline& outline = preview.outline;
    offer(*sheet_, outline.sheets);
    form_->setRowVisible(sheet_, outline.sheets.size() > 1);
    for (const auto& [role, box] : columns_) {
        offer(*box, outline.headers);
        form_->setRowVisible(box, !outline.headers.empty());
    }
    const std::vector<std::string> ticked = options().moreSources;
    const QSignalBlocker quiet(moreSources_);
    moreSources_->clear();
    for (const std::string& header : outline.headers) {
        (new QListWidgetItem(toQString(header), moreSources_))
            ->setCheckState(std::ranges::count(ticked, header) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    form_->setRowVisible(moreSources_, outline.headers.size() > 2);
    // Once offered they stay, since a choice makes the note clear.
    for (QComboBox* box : {sourceHeading_, summaryHeading_}) {
        if (box->count() == 0 && !preview.headings.empty()) {
            offer(*box, preview.headings);
            form_->setRowVisible(box, true);
        }
    }
    form_->setRowVisible(emptyLabels_, preview.corpus.emptyLabels > 0);
}

void ImportDialog::present(const Preview& preview) {
    const Corpus& corpus = preview.corpus;
    const QStringList& problems = preview.problems;
    offerChoices(preview);
    readable_ = corpus.pairs > 0;
    faultless_ = corpus.skipped == 0;
    verdict_->setText(
        !readable_ ? tr("Nothing can be imported yet.")
                   : tr("%1. Pairs: %2.").arg(toQString(translatePattern(corpus.format.c_str()))).arg(corpus.pairs) +
                         (faultless_ ? QString() : " " + tr("Bad records: %1.").arg(corpus.skipped)));
    QString html;
    for (const QString& problem : problems.mid(0, shownProblems)) {
        html += "<p>⚠ " + problem.toHtmlEscaped() + "</p>";
    }
    if (problems.size() > shownProblems) {
        html += "<p>" + tr("And %1 more.").arg(problems.size() - shownProblems) + "</p>";
    }
    pairs_->setHtml(html + (readable_ ? pairsTable(corpus.records) : QString()));
    skip_->setVisible(readable_ && (!faultless_ || files_.size() > 1));
    import_->setEnabled(readable_ && (faultless_ || skip_->isChecked()));
}

} // namespace revprobe::ui
