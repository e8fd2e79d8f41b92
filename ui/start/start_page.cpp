#include "ui/start/start_page.h"

#include "ui/common/text.h"
#include "ui/start/places.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace revprobe::ui {
namespace {

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->iconText());
    button->setMinimumHeight(2 * button->fontMetrics().height());
    button->setAutoDefault(true);
    button->setObjectName(action->objectName() + "Button");
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QWidget* cardFor(const QString& title, const QString& text, const QList<QAction*>& actions) {
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    auto* icon = new QLabel;
    icon->setPixmap(actions.first()->icon().pixmap(2 * card->fontMetrics().height()));
    QLabel* words = plainLabel(text);
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignTop);
    words->setMinimumHeight(4 * card->fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addWidget(icon);
    layout->addWidget(headingLabel(title, 1.3));
    layout->addWidget(words, 1);
    for (QAction* action : actions) {
        layout->addWidget(buttonFor(action));
    }
    return card;
}

} // namespace

StartPage::StartPage(const Ways& ways) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/revprobe.svg").pixmap(64));
    logo->setFixedSize(64, 64);
    auto* titles = new QVBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(headingLabel("RevProbe", 2.2));
    QLabel* purpose = plainLabel(tr("Shows which words of a clinical summary its source note does not support."));
    purpose->setWordWrap(true);
    titles->addWidget(purpose);
    auto* header = new QHBoxLayout;
    header->setSpacing(16);
    header->addWidget(logo);
    header->addLayout(titles, 1);

    auto* column = new QWidget;
    column->setMaximumWidth(fontMetrics().averageCharWidth() * 125);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(8);
    layout->addLayout(header);
    layout->addSpacing(20);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addWidget(cardFor(tr("Try it"),
                             tr("Twenty fictional letters, already checked. There is nothing to download."),
                             {ways.sample}),
                     1);
    cards->addWidget(cardFor(tr("One letter"),
                             tr("Paste a summary and its notes, or drop their files. It need not be saved."),
                             {ways.oneLetter}),
                     1);
    cards->addWidget(cardFor(tr("A batch"),
                             tr("A folder of letters and notes, or a table of them, to review and to audit."),
                             {ways.folder, ways.file}),
                     1);
    layout->addLayout(cards);
    layout->addSpacing(8);
    layout->addWidget(buttonFor(ways.project), 0, Qt::AlignLeft);
    layout->addWidget(buildRecent());
    QLabel* privacy = noteLabel(tr("Your text stays on this machine. The network is used only to fetch a model.") +
                                "\n" + tr("The detector is for English text only."));
    if (const QString origin = tr("This interface is machine-translated.");
        origin != "This interface is machine-translated.") {
        privacy->setText(privacy->text() + " " + origin);
    }
    privacy->setWordWrap(true);
    layout->addWidget(privacy);

    auto* page = new QVBoxLayout(this);
    page->addStretch(2);
    auto* centred = new QHBoxLayout;
    centred->addStretch();
    centred->addWidget(column, 1);
    centred->addStretch();
    page->addLayout(centred);
    page->addStretch(3);
}

QWidget* StartPage::buildRecent() {
    recent_ = new QListWidget;
    recent_->setObjectName("recentProjects");
    recent_->setAccessibleName(tr("Recent projects"));
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setMinimumHeight(2 * fontMetrics().height());
    recent_->setTextElideMode(Qt::ElideMiddle);
    const auto choose = [this](const QListWidgetItem* item) {
        emit projectChosen(item->data(Qt::UserRole).toString());
    };
    connect(recent_, &QListWidget::itemClicked, this, choose);
    connect(recent_, &QListWidget::itemActivated, this, choose);

    auto* clear = new QToolButton;
    clear->setText(tr("Clear the list"));
    clear->setAutoRaise(true);
    connect(clear, &QToolButton::clicked, this, [this] {
        forgetProjects();
        listRecent();
    });
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Recent projects")), 1);
    heading->addWidget(clear);

    recentSection_ = new QWidget;
    auto* layout = new QVBoxLayout(recentSection_);
    layout->setContentsMargins(0, 0, 0, 12);
    layout->addLayout(heading);
    layout->addWidget(recent_);
    return recentSection_;
}

void StartPage::listRecent() {
    const int rowHeight = fontMetrics().height() * 7 / 4;
    recent_->clear();
    for (const QString& file : recentProjects()) {
        const QFileInfo info(file);
        auto* item =
            new QListWidgetItem(info.completeBaseName() + "  –  " + QDir::toNativeSeparators(info.path()), recent_);
        item->setData(Qt::UserRole, file);
        item->setSizeHint({0, rowHeight});
    }
    recent_->setMaximumHeight(recent_->count() * rowHeight + 2 * recent_->frameWidth());
    recentSection_->setVisible(recent_->count() > 0);
}

void StartPage::showEvent(QShowEvent* event) {
    listRecent();
    QWidget::showEvent(event);
}

} // namespace revprobe::ui
