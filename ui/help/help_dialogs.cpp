#include "ui/help/help_dialogs.h"

#include "ui/help/manual_view.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScreen>

namespace revprobe::ui {
namespace {

constexpr const char* firstPage = "README.md";

QString tr(const char* text) {
    return ManualView::tr(text);
}

/// The pages that the README's tables list, under their headings.
QListWidget* contents() {
    auto* list = new QListWidget;
    list->setObjectName("manualPages");
    list->setAccessibleName(tr("Pages"));
    list->setStyleSheet("QListWidget::item { padding: 4px; }");
    const auto add = [list](const QString& title, const QString& path) {
        list->addItem(title);
        list->item(list->count() - 1)->setData(Qt::UserRole, path);
    };
    add("RevProbe", firstPage);
    QFile file(QString(":/manual/") + firstPage);
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QRegularExpression rows(R"(\n\| (?:\[(.+?)\]\((.+?)\)[^|]*\|[^|]*\|(?=\n)|(\w[^|]*) \| \|))");
    for (const QRegularExpressionMatch& row : rows.globalMatch(text)) {
        if (!row.hasCaptured(3)) {
            add(row.captured(1), row.captured(2));
            continue;
        }
        auto* heading = new QListWidgetItem(row.captured(3).toUpper(), list);
        heading->setFlags(Qt::NoItemFlags);
        heading->setForeground(list->palette().placeholderText());
    }
    return list;
}

ManualView* makeManual(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QListWidget* pages = contents();
    auto* view = new ManualView;
    view->setAccessibleName(dialog->windowTitle());
    auto* layout = new QHBoxLayout(dialog);
    layout->addWidget(pages);
    layout->addWidget(view, 1);
    QObject::connect(pages, &QListWidget::currentItemChanged, view, [view](const QListWidgetItem* item) {
        if (item != nullptr) {
            view->open(item->data(Qt::UserRole).toString());
        }
    });
    QObject::connect(view, &ManualView::opened, pages, [pages, view] {
        const QSignalBlocker quiet(pages);
        pages->setCurrentIndex(
            pages->model()
                ->match(pages->model()->index(0, 0), Qt::UserRole, view->place().path(), 1, Qt::MatchExactly)
                .value(0));
    });
    const QFontMetrics font = dialog->fontMetrics();
    dialog->resize(
        QSize(font.averageCharWidth() * 165, font.height() * 52).boundedTo(parent->screen()->availableSize()));
    dialog->show();
    return view;
}

} // namespace

void showManual(QWidget* parent, const QUrl& place) {
    auto* view = parent->findChild<ManualView*>();
    view = view != nullptr && view->isVisible() ? view : makeManual(parent);
    view->open(place.isEmpty() ? QUrl(firstPage) : place);
    view->setFocus();
    view->window()->raise();
    view->window()->activateWindow();
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About RevProbe"),
                                "RevProbe " + QCoreApplication::applicationVersion(), QMessageBox::Close, parent);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    box->setInformativeText(tr("A reviewing aid, not validated on real patients' notes.") + "\n\n" +
                            tr("Free software under GPL-3.0-or-later, with no warranty. The manual's page “Installing” "
                               "lists the licences of its libraries."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace revprobe::ui
