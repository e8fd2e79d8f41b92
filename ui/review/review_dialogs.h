#pragma once

#include "core/document/document.h"
#include "ui/reports/report.h"

class QWidget;

namespace revprobe {
struct HistoryLine;
struct Retraining;
struct ReviewOverview;
} // namespace revprobe

/// Each opens a dialog and returns at once.
namespace revprobe::ui {

void showKeyList(QWidget* parent, const QList<std::pair<QString, QString>>& keys);
void showHistoryOf(QWidget* parent, const QString& id, const std::vector<HistoryLine>& lines,
                   const std::function<void()>& onExport);
void showOverview(QWidget* parent, const ReviewOverview& overview);
void askWhichDetector(QWidget* parent, const Retraining& retraining, const std::function<void()>& onNewOne);

/// `format` is "html", "pdf" or "findings".
void askForReport(QWidget* parent, ReportOptions options, std::optional<Key> current, const std::vector<Key>& selected,
                  const std::function<void(const ReportOptions&)>& onChosen);

} // namespace revprobe::ui
