#pragma once

#include "core/base/phrasing.h"

#include <QString>

class QLabel;
class QWidget;

namespace revprobe::ui {

/// Keeps a leading byte order mark, which QString::fromUtf8 drops, so that offsets hold.
QString toQString(std::string_view utf8);
/// A Message::Translator.
std::string translatePattern(const char* pattern);
/// In the window's language.
Phrasing phrasing();
QString translated(const Message& message);
QString describeFailure(const std::exception& error);

std::filesystem::path toPath(const QString& path);
QString fromPath(const std::filesystem::path& path);

QString decimal(double value, int places = 2);
/// To the minute. `iso` may be empty.
QString localTime(const std::string& iso, bool withZone = false);

/// A label that never reads its text as HTML.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text, double scale = 1);
/// Smaller in voice than the text around it.
QLabel* noteLabel(const QString& text = {});
QWidget* titledColumn(const QString& title, QLabel* note, QWidget* text, QWidget* footer = nullptr);

/// For a tool tip, which Qt would read as HTML.
QString plainToolTip(const QString& text);

} // namespace revprobe::ui
