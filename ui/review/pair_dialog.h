#pragma once

#include "core/formats/sources.h"
#include "ui/jobs/background.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace revprobe::ui {

class Banner;
class KeyFields;

/// "Check a summary": a summary and one or more notes, each pasted, chosen or dropped.
class PairDialog : public QDialog {
    Q_OBJECT

public:
    PairDialog(const QString& destination, QWidget* parent);

    /// Its id is empty if the user gave none.
    Document pair() const;
    bool wantsSaving() const;
    void addNoteFiles(const QStringList& files);
    /// A whole discharge note fills both sides, if no note is given yet.
    void setSummaryFile(const QString& file);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct NoteTab {
        QLineEdit* title;
        QLineEdit* date;
        QPlainTextEdit* text;
        std::vector<ImportNote> notes;
    };

    QPlainTextEdit* makeText(const char* name, const QString& title, const QString& hint);
    QWidget* makeButtons();
    /// Into the last tab, if that is still empty.
    void addNote(const SourceText& note, std::vector<ImportNote> notes);
    void addTab();
    void removeTab(int index);
    bool hasNote() const;
    void refresh();

    QTabWidget* tabs_;
    std::vector<NoteTab> notes_;
    QPlainTextEdit* summary_ = nullptr;
    std::vector<ImportNote> summaryNotes_;
    QLineEdit* id_;
    KeyFields* keys_;
    QCheckBox* save_;
    Banner* importNotes_;
    QLabel* progress_;
    QPushButton* check_ = nullptr;
    /// One for each side, so that the two can be read at once.
    Background readingNotes_, readingSummary_;
};

} // namespace revprobe::ui
