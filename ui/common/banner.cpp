#include "ui/common/banner.h"

#include "ui/common/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace revprobe::ui {

Banner::Banner(QColor tint) : text_(plainLabel()), button_(new QPushButton) {
    tint.setAlpha(45);
    QPalette tinted;
    tinted.setColor(QPalette::Window, tint);
    setPalette(tinted);
    setAutoFillBackground(true);
    text_->setWordWrap(true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->addWidget(text_, 1);
    layout->addWidget(button_);
    connect(button_, &QPushButton::clicked, this, &Banner::clicked);
    hide();
}

void Banner::present(const QString& text, const QString& button) {
    text_->setText(text);
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
    setVisible(!text.isEmpty());
}

} // namespace revprobe::ui
