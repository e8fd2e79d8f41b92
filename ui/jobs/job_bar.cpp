#include "ui/jobs/job_bar.h"

#include "ui/common/text.h"
#include "ui/jobs/worker.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace revprobe::ui {

JobBar::JobBar(Worker& worker) {
    QLabel* text = plainLabel();
    text->setObjectName("jobText");
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(240);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelJob");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(text, 1, Qt::AlignRight);
    layout->addWidget(bar);
    layout->addWidget(cancel);

    connect(cancel, &QPushButton::clicked, &worker, &Worker::cancel);
    connect(&worker, &Worker::busyChanged, this, &QWidget::setVisible);
    connect(&worker, &Worker::progressed, this, [text, bar](const QString& words, int permille) {
        text->setText(words);
        bar->setRange(0, permille < 0 ? 0 : 1000);
        bar->setValue(permille);
    });
}

} // namespace revprobe::ui
