#include "ui/dialogs/import_dialog.h"

#include "core/text/offsets.h"
#include "ui/common/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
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
    for (Span measurementSet; measurementSet.end < std::min(longest, text.size());
         measurementSet.start = measurementSet.end) {
        while (measurementSet.end < std::min(longest, text.size()) &&
               labelled(measurementSet.end) == labelled(measurementSet.start)) {
            ++measurementSet.end;
        }
        const QString words = toQString(text.slice(measurementSet)).toHtmlEscaped();
        html +=
            labelled(measurementSet.start) ? "<u style='background: #FFD98A; color: black'>" + words + "</u>" : words;
    }
    return html + (text.size() > longest ? "…" : "");
}

QString pairsTable(const std::vector<Record>& records) {
    QString html = QString("<table width='100%' cellpadding='5' cellspacing='0'><tr><th align='left'>%1<th "
                           "align='left'>%2<th align='left'>%3")
                       .arg(ImportDialog::tr("Pair"), ImportDialog::tr("Source"), ImportDialog::tr("Summary"));
    for (const auto& [document, line, hasMadeUpId] : records) {
        html += "<tr><td width='16%'><b>" + startOf(document.id, {}, 40) + "</b><br>" +
                (document.labels ? ImportDialog::tr("Labels: %1").arg(document.labels->size())
                                 : ImportDialog::tr("Not labelled")) +
                "<td width='38%'>" + startOf(document.source, {}, 300) + "<td>" +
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
    QStringList problems;

    Preview(const std::filesystem::path& file, ReadOptions options, Job job) {
        options.skipBad = true;
        options.onTable = [this](const TableOutline& found) { outline = found; };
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
      verdict_(headingLabel({})), pairs_(new QTextBrowser),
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
    layout->addWidget(skip_, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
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
    return options;
}

void ImportDialog::read() {
    readable_ = false;
    import_->setEnabled(false);
    background_.run([this, file = toPath(files_.first()), options = options()](const Job& job) {
        return [this, preview = std::make_shared<Preview>(file, options, job)] { present(*preview); };
    });
}

void ImportDialog::present(const Preview& preview) {
    const auto& [corpus, outline, problems] = preview;
    offer(*sheet_, outline.sheets);
    form_->setRowVisible(sheet_, outline.sheets.size() > 1);
    for (const auto& [role, box] : columns_) {
        offer(*box, outline.headers);
        form_->setRowVisible(box, !outline.headers.empty());
    }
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
