#pragma once

#include "core/formats/pair_keys.h"

#include <QWidget>

class QLineEdit;

namespace revprobe::ui {

/// A date and the usual keys of a letter, side by side, for the audit.
class KeyFields : public QWidget {
    Q_OBJECT

public:
    /// It also has a field for each other key of `shown`.
    explicit KeyFields(const PairKeys& shown = {});

    /// Those that are filled in.
    PairKeys keys() const;
    /// Those that differ from what was shown. One that was cleared is empty.
    PairKeys changes() const;

private:
    PairKeys shown_;
    std::map<std::string, QLineEdit*> fields_;
};

/// Opens a dialog, and returns at once.
void askForKeys(QWidget* parent, const QString& title, const PairKeys& shown,
                const std::function<void(const PairKeys& changes)>& onChanged);

} // namespace revprobe::ui
