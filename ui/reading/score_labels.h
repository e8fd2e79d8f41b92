#pragma once

#include <QList>
#include <QRectF>
#include <QString>

namespace revprobe::ui {

/// ".42": as narrow as most tokens.
QString scoreLabel(float score);

/// Moves labels sideways, as little as it takes, until none overlap or leave the width. They are in reading order.
void separateLabels(QList<QRectF>& labels, double width);

} // namespace revprobe::ui
