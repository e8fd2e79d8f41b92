#include "ui/common/lazy_panel.h"

#include "ui/common/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace revprobe::ui {

LazyPanel::LazyPanel() : hint_(noteLabel()) {
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setWordWrap(true);
    addWidget(hint_);
}

void LazyPanel::setContent(const QList<QWidget*>& controls, const QList<QWidget*>& views) {
    auto* row = new QHBoxLayout;
    for (QWidget* control : controls) {
        // A label takes the room that is left, and never widens the window.
        const bool isLabel = qobject_cast<QLabel*>(control) != nullptr;
        if (isLabel) {
            control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        row->addWidget(control, isLabel ? 1 : 0);
    }
    auto* columns = new QSplitter;
    columns->setChildrenCollapsible(false);
    for (QWidget* view : views) {
        columns->addWidget(view);
    }
    columns->setSizes(QList<int>(views.size(), 10000));
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->addLayout(row);
    layout->addWidget(columns, 1);
    addWidget(content);
}

void LazyPanel::invalidate() {
    stale_ = !isVisible();
    if (stale_) {
        return;
    }
    try {
        hint_->setText(fill());
    } catch (const std::exception& error) {
        hint_->setText(describeFailure(error));
    }
    setCurrentIndex(hint_->text().isEmpty() ? 1 : 0);
}

void LazyPanel::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    if (stale_) {
        invalidate();
    }
}

} // namespace revprobe::ui
