#pragma once

#include <QString>

namespace revprobe::ui {

/// The operating system's name for the user who runs the program.
QString accountName();

/// The one that the user gave, else the account's full name, else the account's name.
QString reviewerName();
void setReviewerName(const QString& name);

/// Whether the user wants colleagues' decisions hidden, so as to give a second opinion.
bool reviewsBlind();
void setReviewsBlind(bool blind);

} // namespace revprobe::ui
