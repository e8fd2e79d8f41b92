#pragma once

#include <QFileDialog>

#include <functional>

class QMimeData;

/// Dialogs that answer through a callback, so that no nested event loop runs.
namespace revprobe::ui {

/// To so many characters and lines, but within a share of the screen.
void resizeInCharacters(QWidget* dialog, QSize size, double ofScreen = 0.92);

void showError(QWidget* parent, const QString& text);
/// For a slot that touches a file. An exception must not pass through Qt, so a failure is shown instead.
void attempt(QWidget* parent, const std::function<void()>& work);
void confirm(QWidget* parent, const QString& question, const QString& details, const QString& action,
             const std::function<void()>& onConfirmed, bool destructive = false);
/// Some widgets above Cancel and `action`.
QDialog* openForm(QWidget* parent, const QString& title, const QWidgetList& rows, const QString& action,
                  const std::function<void()>& onAccepted);

void chooseFiles(QWidget* parent, const QString& title, const QString& filter, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& onChosen);
void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestion,
                   const std::function<void(const QString&)>& onChosen, const QString& filter = {});

/// Of a drop.
QStringList localFiles(const QMimeData& data);

} // namespace revprobe::ui
