#include "ui/review/pair_dialog.h"

#include "core/formats/documents/document_text.h"
#include "core/formats/note_sections.h"
#include "core/formats/whole_texts.h"
#include "ui/common/banner.h"
#include "ui/common/notices.h"
#include "ui/common/prompts.h"
#include "ui/dialogs/key_fields.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDate>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace revprobe::ui {
namespace {

constexpr const char* savingKey = "savePastedPairs";

} // namespace

PairDialog::PairDialog(const QString& destination, QWidget* parent)
    : QDialog(parent), tabs_(new QTabWidget), id_(new QLineEdit),
      keys_(new KeyFields({{dateKey, QDate::currentDate().toString(Qt::ISODate).toStdString()}})), save_(new QCheckBox),
      importNotes_(new Banner(importTint)), progress_(noteLabel()) {
    setWindowTitle(tr("Check a summary"));
    summary_ = makeText("pastedSummary", tr("Summary"), tr("Paste the summary to check, or drop its file"));
    tabs_->setTabBarAutoHide(true);
    tabs_->setTabsClosable(true);
    tabs_->setDocumentMode(true);
    // Or Tab would stop at its bar, even while that is hidden.
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs_->setElideMode(Qt::ElideMiddle);
    auto* texts = new QHBoxLayout;
    texts->addWidget(titledColumn(tr("Summary"), noteLabel(), summary_), 1);
    texts->addWidget(titledColumn(tr("Note"), noteLabel(), tabs_), 1);
    id_->setPlaceholderText(tr("Optional"));
    auto* form = new QFormLayout;
    form->addRow(tr("Name in the queue"), id_);
    QLabel* saved = noteLabel();
    saved->setWordWrap(true);
    const auto showSaving = [=, this] {
        saved->setText(
            wantsSaving()
                ? tr("Both texts are saved in %1").arg(destination)
                : tr("Nothing is written to disk. The texts and your decisions are gone when you close them."));
    };
    save_->setText(tr("&Keep the texts and the review"));
    save_->setChecked(QSettings().value(savingKey, true).toBool());
    showSaving();
    connect(save_, &QCheckBox::toggled, this, showSaving);
    connect(this, &QDialog::accepted, this, [this] { QSettings().setValue(savingKey, wantsSaving()); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    check_ = buttons->addButton(tr("Check"), QDialogButtonBox::AcceptRole);
    check_->setShortcut({"Ctrl+Return"});

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(texts, 1);
    layout->addWidget(makeButtons());
    layout->addWidget(importNotes_);
    layout->addLayout(form);
    layout->addWidget(keys_);
    layout->addWidget(save_);
    layout->addWidget(saved);
    layout->addWidget(progress_);
    layout->addWidget(buttons);
    check_->setDefault(true);
    resizeInCharacters(this, {140, 38});
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tabs_, &QTabWidget::tabCloseRequested, this, &PairDialog::removeTab);
    connect(&readingNotes_, &Background::told, progress_, &QLabel::setText);
    connect(&readingSummary_, &Background::told, progress_, &QLabel::setText);
    addTab();
    summary_->setFocus();
}

bool PairDialog::wantsSaving() const {
    return save_->isChecked();
}

QPlainTextEdit* PairDialog::makeText(const char* name, const QString& title, const QString& hint) {
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(title);
    text->setPlaceholderText(hint);
    text->setTabChangesFocus(true);
    text->viewport()->installEventFilter(this);
    connect(text, &QPlainTextEdit::textChanged, this, &PairDialog::refresh);
    return text;
}

QWidget* PairDialog::makeButtons() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto add = [&](const QString& title, const std::function<void()>& run) {
        auto* button = new QPushButton(title);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        layout->addWidget(button);
    };
    const QString filter =
        tr("Documents (*.pdf *.docx *.rtf *.txt *.html *.htm *.md *.xml *.hl7)") + ";;" + tr("All files (*)");
    add(tr("&Summary from a file…"), [=, this] {
        chooseFiles(this, tr("Choose the summary"), filter, QFileDialog::ExistingFile,
                    [this](const QStringList& files) { setSummaryFile(files.first()); });
    });
    layout->addStretch();
    add(tr("&Notes from files…"), [=, this] {
        chooseFiles(this, tr("Choose the notes"), filter, QFileDialog::ExistingFiles,
                    [this](const QStringList& files) { addNoteFiles(files); });
    });
    add(tr("&Add a note"), [this] { addTab(); });
    return row;
}

void PairDialog::addTab() {
    const NoteTab& tab = notes_.emplace_back(
        new QLineEdit, new QLineEdit,
        makeText("pastedNote", tr("Note"), tr("Paste the note that it was written from, or drop its files")));
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    for (const auto& [field, name] :
         {std::pair{tab.title, tr("Title (optional)")}, {tab.date, tr("Date (optional)")}}) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        connect(field, &QLineEdit::textChanged, this, &PairDialog::refresh);
    }
    layout->addWidget(tab.text, 0, 0, 1, 2);
    layout->addWidget(tab.title, 1, 0);
    layout->addWidget(tab.date, 1, 1);
    tabs_->setCurrentIndex(tabs_->addTab(page, {}));
    setTabOrder({summary_, tab.text, tab.title, tab.date});
    tab.text->setFocus();
    refresh();
}

void PairDialog::removeTab(int index) {
    notes_.erase(notes_.begin() + index);
    delete tabs_->widget(index);
    refresh();
}

void PairDialog::addNote(const SourceText& note, std::vector<ImportNote> notes) {
    if (!notes_.back().text->toPlainText().trimmed().isEmpty()) {
        addTab();
    }
    NoteTab& tab = notes_.back();
    tab.title->setText(toQString(note.title));
    tab.date->setText(toQString(note.date));
    tab.text->setPlainText(toQString(note.text));
    tab.notes = std::move(notes);
    refresh();
}

void PairDialog::addNoteFiles(const QStringList& files) {
    readingNotes_.run([=, this](const Job& job) -> Worker::Sequel {
        std::vector<std::pair<SourceText, std::vector<ImportNote>>> read;
        QStringList failures;
        for (const QString& file : files) {
            try {
                std::vector<ImportNote> notes;
                SourceText note = readSourceFile(toPath(file), notes, job);
                read.emplace_back(std::move(note), std::move(notes));
            } catch (const Error& error) {
                failures << QFileInfo(file).fileName() + ": " + translated(error.message());
            }
        }
        return [=, this] {
            progress_->clear();
            for (const auto& [note, notes] : read) {
                addNote(note, notes);
            }
            if (!failures.isEmpty()) {
                showError(this, failures.join('\n'));
            }
        };
    });
}

void PairDialog::setSummaryFile(const QString& file) {
    readingSummary_.run([=, this, alone = !hasNote()](const Job& job) -> Worker::Sequel {
        Document read;
        try {
            ShownText shown = readDocumentFile(toPath(file), job);
            if (alone && hasBothSections(shown.text, {})) {
                read = cutPairs(shown.text, {}, {}).front();
            } else {
                read.summary = std::move(shown.text);
            }
            addNotes(read.importNotes, std::move(shown.notes), "summary");
        } catch (const Error& error) {
            return [=, this, cause = translated(error.message())] {
                progress_->clear();
                showError(this, QFileInfo(file).fileName() + ": " + cause);
            };
        }
        return [=, this] {
            progress_->clear();
            summary_->setPlainText(toQString(read.summary));
            summaryNotes_ = read.importNotes;
            refresh();
            if (!read.source.empty()) {
                addNote({.text = read.source}, {});
            }
            if (id_->text().isEmpty()) {
                id_->setText(QFileInfo(file).completeBaseName());
            }
        };
    });
}

bool PairDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
        return QDialog::eventFilter(watched, event);
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList files = localFiles(*drop->mimeData());
    if (files.isEmpty()) {
        return false;
    }
    const bool onSummary = watched == summary_->viewport();
    // Never a move, after which a file manager may delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(!onSummary || files.size() == 1);
    if (event->type() == QEvent::Drop && drop->isAccepted()) {
        if (onSummary) {
            setSummaryFile(files.first());
        } else {
            addNoteFiles(files);
        }
    }
    return true;
}

bool PairDialog::hasNote() const {
    return std::ranges::any_of(notes_, [](const NoteTab& tab) { return !tab.text->toPlainText().trimmed().isEmpty(); });
}

Document PairDialog::pair() const {
    Document pair{.id = id_->text().trimmed().toStdString(),
                  .summary = summary_->toPlainText().toStdString(),
                  .metadata = withKeys("{}", keys_->keys()),
                  .importNotes = summaryNotes_};
    std::vector<SourceText> sources;
    for (const NoteTab& tab : notes_) {
        sources.push_back({tab.title->text().trimmed().toStdString(), tab.date->text().trimmed().toStdString(),
                           tab.text->toPlainText().toStdString()});
        addNotes(pair.importNotes, tab.notes);
    }
    if (sources.size() > 1 && std::ranges::all_of(sources, &std::string::empty, &SourceText::date)) {
        addNotes(pair.importNotes, {{ImportNote::Kind::UnknownOrder}});
    }
    setSources(pair, std::move(sources));
    return pair;
}

void PairDialog::refresh() {
    // What was said of a file does not hold for a text that replaces it.
    if (summary_->document()->isEmpty()) {
        summaryNotes_.clear();
    }
    for (int index = 0; NoteTab& tab : notes_) {
        if (tab.text->document()->isEmpty()) {
            tab.notes.clear();
        }
        QString title = tab.title->text().trimmed();
        tabs_->setTabText(index, title.isEmpty() ? tr("Note %1").arg(index + 1) : title.replace('&', "&&"));
        // One pasted note needs neither.
        const bool named = notes_.size() > 1 || !(tab.title->text() + tab.date->text()).isEmpty();
        tab.title->setVisible(named || tab.title->hasFocus());
        tab.date->setVisible(!tab.title->isHidden());
        ++index;
    }
    check_->setEnabled(hasNote() && !summary_->toPlainText().trimmed().isEmpty());
    attempt(this, [this] { importNotes_->present(describeImportNotes(pair().importNotes)); });
}

} // namespace revprobe::ui
