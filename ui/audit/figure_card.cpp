#include "ui/audit/figure_card.h"

#include "ui/common/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace revprobe::ui {

FigureCard::FigureCard(const char* name, const QString& title)
    : figure_(headingLabel({}, 1.6)), basis_(noteLabel()), buttons_(new QHBoxLayout) {
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    figure_->setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(3);
    for (QLabel* label : {headingLabel(title), figure_, basis_}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addStretch();
    layout->addLayout(buttons_);
    buttons_->addStretch();
}

void FigureCard::present(const QString& figure, const QString& basis) {
    figure_->setText(figure);
    figure_->setVisible(!figure.isEmpty());
    basis_->setText(basis);
}

QPushButton* FigureCard::addButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    buttons_->insertWidget(buttons_->count() - 1, button);
    return button;
}

} // namespace revprobe::ui
