#pragma once

#include "ui/common/text.h"

#include <QStringList>

/// The part of HTML that both a browser and Qt's rich text show.
namespace revprobe::ui {

QString escaped(std::string_view text);
QString escaped(const Message& message);
/// A reviewer's name, with their account if that says more.
QString signerText(const std::string& name, const std::string& account);

/// These take HTML.
QString paragraph(const QString& html, const char* style = "");
/// `header` may be empty. `widths` are in percent.
QString htmlTable(const QStringList& header, const QList<QStringList>& rows, const QList<int>& widths = {});

} // namespace revprobe::ui
