#pragma once

#include "core/base/job.h"
#include "core/formats/documents/shown_text.h"

namespace revprobe {

/// Bytes that are not UTF-8 are read as the page declares. Nothing that it links to is opened.
ShownText readHtml(std::string_view html);
ShownText readMarkdown(std::string_view markdown, const Job& job);
/// The same for well-formed XML with the narrative elements of a C-CDA document.
ShownText readNarrative(std::string_view xml);

} // namespace revprobe
