#pragma once

#include "ui/reading/marks.h"

#include <QWidget>

#include <map>

class QLabel;

namespace revprobe::ui {

/// The marks that a summary can have, each with its count of tokens.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend();

    void present(const DocumentResult* result, float threshold);

private:
    struct Entry {
        QWidget* swatch;
        QLabel* text;
    };

    std::map<Mark, Entry> entries_;
};

} // namespace revprobe::ui
