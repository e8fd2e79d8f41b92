#pragma once

#include "ui/review/review_session.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace revprobe::ui {

/// Shows the final text with its changes marked, and asks what is to become of it.
class SignOffDialog : public QDialog {
    Q_OBJECT

public:
    SignOffDialog(const ReviewSession& session, QWidget* parent);

    /// Unset for a countersignature.
    std::optional<SignOff> said() const;
    bool wantsFile() const;

private:
    QLineEdit* message_;
    QCheckBox* save_;
    std::optional<LetterOutcome> outcome_;
};

} // namespace revprobe::ui
