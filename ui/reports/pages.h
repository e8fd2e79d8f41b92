#pragma once

#include "ui/reports/pdf_pages.h"

#include <string_view>

namespace revprobe::ui {

/// A report's sections as "pdf" or as "html", in the style that all reports share.
void writePages(std::string_view format, const QString& title, const QString& footer, const Sections& sections,
                std::ostream& out);

/// RevProbe's version, and the time.
QString imprint();

} // namespace revprobe::ui
