#include "ui/reading/score_labels.h"

namespace revprobe::ui {

QString scoreLabel(float score) {
    // A baseline's scores have any range.
    if (score < 0 || score > 1) {
        return QString::number(score, 'g', 2);
    }
    return score >= 0.995F ? QString("1.0") : QString::number(score, 'f', 2).mid(1);
}

void separateLabels(QList<QRectF>& labels, double width) {
    // Labels that touch form a run, which is centred on where its members want to be.
    struct Run {
        qsizetype first, count;
        double wantedLefts, width;

        double left(double limit) const {
            return std::max(0.0, std::min(wantedLefts / static_cast<double>(count), limit - width));
        }
    };
    QList<Run> runs;
    for (qsizetype i = 0; i < labels.size(); ++i) {
        Run run{i, 1, labels[i].left(), labels[i].width()};
        while (!runs.isEmpty() && labels[runs.last().first].top() == labels[i].top() &&
               runs.last().left(width) + runs.last().width > run.left(width)) {
            const Run before = runs.takeLast();
            run = {before.first, before.count + run.count,
                   before.wantedLefts + run.wantedLefts - static_cast<double>(run.count) * before.width,
                   before.width + run.width};
        }
        runs << run;
    }
    for (const Run& run : runs) {
        double left = run.left(width);
        for (qsizetype i = run.first; i < run.first + run.count; ++i) {
            labels[i].moveLeft(left);
            left += labels[i].width();
        }
    }
}

} // namespace revprobe::ui
