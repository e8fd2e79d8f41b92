#include "ui/dialogs/vocabulary_dialog.h"

#include "ui/common/prompts.h"
#include "ui/common/text.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace revprobe::ui {

VocabularyDialog::VocabularyDialog(const std::vector<StoredVocabulary>& vocabularies, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Vocabularies"));
    auto* list = new QListWidget;
    list->setObjectName("vocabularies");
    list->setAccessibleName(windowTitle());
    list->setSpacing(2);
    list->addItem(tr("The built-in lexicon"));
    for (const StoredVocabulary& vocabulary : vocabularies) {
        auto* item = new QListWidgetItem(
            tr("%1 (%2 terms)").arg(toQString(vocabulary.name), QLocale().toString(vocabulary.terms)), list);
        item->setData(Qt::UserRole, toQString(vocabulary.name));
    }
    QLabel* advice =
        noteLabel(tr("A synonym of a word in the source counts as found there. Add UMLS (MRCONSO.RRF), MedDRA "
                     "(llt.asc), an OBO or TSV file, or entities that scispaCy tagged. A vocabulary is kept in "
                     "the project, and the pairs are scored again with it."));
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* add = buttons->addButton(tr("Add…"), QDialogButtonBox::ActionRole);
    QPushButton* remove = buttons->addButton(tr("Remove"), QDialogButtonBox::ActionRole);
    remove->setEnabled(false);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(advice);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 80, fontMetrics().height() * 17);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &QListWidget::currentRowChanged, remove, [remove](int row) { remove->setEnabled(row > 0); });
    connect(remove, &QPushButton::clicked, this, [this, list] {
        change_.removedName = list->currentItem()->data(Qt::UserRole).toString();
        accept();
    });
    connect(add, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Add a vocabulary"),
                    tr("Vocabularies (*.RRF *.asc *.obo *.tsv *.jsonl)") + ";;" + tr("All files (*)"),
                    QFileDialog::ExistingFile, [this](const QStringList& files) {
                        change_.addedFile = files.first();
                        accept();
                    });
    });
}

} // namespace revprobe::ui
