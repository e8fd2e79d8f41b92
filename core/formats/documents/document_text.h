#pragma once

#include "core/base/job.h"
#include "core/formats/documents/shown_text.h"

namespace revprobe {

class ZipArchive;

/// The text of one document: PDF, Word, RTF, HTML, Markdown, C-CDA, an HL7 message or plain text, which stays exactly
/// as it is. The content decides the format, and `name`'s ending where it cannot. An Error gives only the cause.
ShownText readDocument(std::string bytes, const std::filesystem::path& name, const Job& job = {});
/// The same from a file, which may be gzipped.
ShownText readDocumentFile(const std::filesystem::path& file, const Job& job = {});
ShownText readWordDocument(const ZipArchive& archive, const Job& job);

/// Whether a file of this name is meant as a document.
bool hasDocumentEnding(const std::filesystem::path& file);
/// These two pass over a further ".gz". The ending is in lower case.
std::string nameOf(const std::filesystem::path& file);
std::string endingOf(const std::filesystem::path& file);

bool looksLikeHtml(std::string_view text);
/// Throws an Error that names the format, if the bytes start like one that we do not read.
void refuseForeignFormat(std::string_view start);

} // namespace revprobe
