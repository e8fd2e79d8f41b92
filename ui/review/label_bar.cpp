#include "ui/review/label_bar.h"

#include <QBoxLayout>
#include <QToolButton>

namespace revprobe::ui {

LabelBar::LabelBar() : rows_(new QHBoxLayout(this)), first_(new QHBoxLayout), second_(new QHBoxLayout) {
    setObjectName("labelBar");
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setSpacing(4);
    rows_->addLayout(first_, 1);
    rows_->addLayout(second_, 1);
}

void LabelBar::fill(const QList<QAction*>& actions) {
    QBoxLayout* row = first_;
    for (QAction* action : actions) {
        if (action == nullptr) {
            row->addStretch();
            row = second_;
            continue;
        }
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumSize(button->sizeHint() + QSize(8, 8));
        row->addWidget(button);
    }
}

QSize LabelBar::minimumSizeHint() const {
    return {std::max(first_->minimumSize().width(), second_->minimumSize().width()), rows_->minimumSize().height()};
}

void LabelBar::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    const bool fits = first_->minimumSize().width() + rows_->spacing() + second_->minimumSize().width() <= width();
    rows_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace revprobe::ui
