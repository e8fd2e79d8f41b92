#pragma once

#include "core/detector/detector.h"

#include <QDialog>

namespace revprobe::ui {

/// The detector's card: what it learned from, how it did, and what it misses.
class CardDialog : public QDialog {
    Q_OBJECT

public:
    CardDialog(const Detector& detector, QWidget* parent);
};

} // namespace revprobe::ui
