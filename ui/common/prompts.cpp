#include "ui/common/prompts.h"

#include "ui/common/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>

namespace revprobe::ui {
namespace {

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                        QMessageBox::StandardButton button) {
    auto* box = new QMessageBox(icon, QCoreApplication::applicationName(), {}, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return box;
}

} // namespace

void resizeInCharacters(QWidget* dialog, QSize size, double ofScreen) {
    const QFontMetrics font = dialog->fontMetrics();
    dialog->resize(QSize(size.width() * font.averageCharWidth(), size.height() * font.height())
                       .boundedTo(dialog->screen()->availableSize() * ofScreen));
}

void showError(QWidget* parent, const QString& text) {
    constexpr int mostLines = 6;
    const bool isLong = text.count('\n') >= mostLines;
    QMessageBox* box = messageBox(parent, QMessageBox::Warning,
                                  isLong ? text.section('\n', 0, mostLines - 2) + "\n…" : text, QMessageBox::Ok);
    box->setDetailedText(isLong ? text : QString());
    box->open();
}

void attempt(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        showError(parent, describeFailure(error));
    }
}

void confirm(QWidget* parent, const QString& question, const QString& details, const QString& action,
             const std::function<void()>& onConfirmed, bool destructive) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question + "\n\n" + details, QMessageBox::Cancel);
    QPushButton* button = box->addButton(action, QMessageBox::AcceptRole);
    destructive ? box->setDefaultButton(QMessageBox::Cancel) : box->setDefaultButton(button);
    QObject::connect(button, &QPushButton::clicked, parent, [=] { attempt(parent, onConfirmed); });
    box->open();
}

QDialog* openForm(QWidget* parent, const QString& title, const QWidgetList& rows, const QString& action,
                  const std::function<void()>& onAccepted) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(10);
    for (QWidget* row : rows + QWidgetList{buttons}) {
        layout->addWidget(row);
    }
    buttons->addButton(action, QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { attempt(parent, onAccepted); });
    dialog->open();
    return dialog;
}

void chooseFiles(QWidget* parent, const QString& title, const QString& filter, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& onChosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [=](const QStringList& files) { attempt(parent, [&] { onChosen(files); }); });
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestion,
                   const std::function<void(const QString&)>& onChosen, const QString& filter) {
    auto* dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& chosen) {
        dialog->setDefaultSuffix(chosen.section("*.", -1).chopped(1));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [=](const QString& file) { attempt(parent, [&] { onChosen(file); }); });
    dialog->open();
}

QStringList localFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace revprobe::ui
