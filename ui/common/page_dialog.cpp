#include "ui/common/page_dialog.h"

#include "ui/common/prompts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBrowser>

namespace revprobe::ui {

PageDialog::PageDialog(QWidget* parent, const QString& title) : QDialog(parent), body(new QVBoxLayout(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
}

void PageDialog::addPage(const QString& html) {
    auto* page = new QTextBrowser;
    page->setAccessibleName(windowTitle());
    page->document()->setDocumentMargin(14);
    page->document()->setDefaultStyleSheet("td, th { border-bottom: 1px solid " +
                                           palette().color(QPalette::Mid).name() + "; }");
    page->setHtml(html);
    body->addWidget(page, 1);
}

QPushButton* PageDialog::present(QSize size, const QString& leave, const QString& action,
                                 const std::function<void()>& run) {
    auto* buttons = new QDialogButtonBox;
    QPushButton* first = buttons->addButton(leave, QDialogButtonBox::RejectRole);
    first = action.isEmpty() ? first : buttons->addButton(action, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, run] { attempt(parentWidget(), run); });
    body->addWidget(buttons);
    first->setDefault(true);
    resizeInCharacters(this, size);
    open();
    return first;
}

void showPage(QWidget* parent, const QString& title, const QString& html) {
    auto* dialog = new PageDialog(parent, title);
    dialog->addPage(html);
    dialog->present({135, 33}, PageDialog::tr("Close"));
}

} // namespace revprobe::ui
