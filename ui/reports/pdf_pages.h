#pragma once

#include <QString>

#include <functional>
#include <iosfwd>

namespace revprobe::ui {

/// `subject` is the id of the one document that a section is about, if there is one.
using SectionWriter = std::function<void(const QString& html, const QString& subject)>;
using Sections = std::function<void(const SectionWriter&)>;

struct PdfStyle {
    QString title;
    QString styleSheet;
    QString footer; ///< Beside the subject and the number of each page.
};

/// On A4, where each section starts a page.
void writePdf(const PdfStyle& style, const Sections& sections, std::ostream& out);

} // namespace revprobe::ui
