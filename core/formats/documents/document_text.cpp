#include "core/formats/documents/document_text.h"

#include "core/formats/documents/cda.h"
#include "core/formats/documents/hl7.h"
#include "core/formats/documents/html.h"
#include "core/formats/documents/pdf.h"
#include "core/formats/documents/rtf.h"
#include "core/formats/documents/word.h"
#include "core/formats/limits.h"
#include "core/formats/text_stream.h"
#include "core/text/offsets.h"
#include "core/text/words.h"

#include <algorithm>

namespace revprobe {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    const char* what;
};

constexpr const char* picture = translatable("a picture. RevProbe does not recognise text in one");
constexpr const char* packed = translatable("an archive. Unpack it, and import the folder");

constexpr std::array signatures{
    Signature{0, "\xD0\xCF\x11\xE0",
              translatable("an old .doc or .xls file, or an Office file with a password. Save it as .docx or .xlsx, "
                           "without a password")},
    Signature{30, "mimetypeapplication/vnd.oasis", translatable("an OpenDocument file. Save it as .docx or .xlsx")},
    Signature{0, "\x89PNG", picture},
    Signature{0, "\xFF\xD8\xFF", picture},
    Signature{0, "GIF89a", picture},
    Signature{0, "II*\0"sv, picture},
    Signature{0, "MM\0*"sv, picture},
    Signature{4, "ftyphei", picture},
    Signature{128, "DICM\2\0"sv, translatable("a DICOM file. Export its report as PDF")},
    Signature{0, "7z\xBC\xAF", packed},
    Signature{0, "Rar!\x1A", packed},
    Signature{0,
              "\xFD"
              "7zXZ",
              packed},
    Signature{0, "\x28\xB5\x2F\xFD", packed},
    Signature{4, "1AY&SY", packed},
    Signature{257, "ustar\0"sv, packed},
    Signature{257, "ustar  \0"sv, packed},
    Signature{0, "PAR1\x15", translatable("a Parquet table. Save it as CSV or JSONL")},
    Signature{0, "SQLite format 3", translatable("an SQLite database. If it is a RevProbe project, open it")},
    Signature{0, "MIME-Version:", translatable("an e-mail or a web archive. Save the letter as PDF or HTML")},
};

class DocumentReader {
public:
    explicit DocumentReader(const Job& job) : job_(job) {}

    ShownText read(std::string bytes, const fs::path& name) {
        refuseForeignFormat(bytes);
        if (looksLikePdf(bytes)) {
            return readPdf(bytes, job_);
        }
        if (bytes.starts_with(ZipArchive::mark)) {
            return readArchive(ZipArchive(std::move(bytes)));
        }
        const std::string ending = endingOf(name);
        const std::string unmarked = decodeToUtf8(bytes);
        if (looksLikeRtf(unmarked)) {
            return readRtf(unmarked);
        }
        if (ending == ".pdf" || ending == ".docx") {
            throw Error("it is not the %1 file that its name says, or a damaged one", ending);
        }
        if (ending == ".html" || ending == ".htm" || ending == ".xhtml" || looksLikeHtml(unmarked)) {
            return readHtml(unmarked);
        }
        return readText(TextStream(std::move(bytes), name, job_).wholeText(), ending);
    }

    ShownText readArchive(const ZipArchive& parts) {
        if (!parts.mainPart("word/").starts_with("word/")) {
            throw Error("it is an Office file of another kind than Word's. Save it as PDF");
        }
        return readWord(parts, std::bind_front(&DocumentReader::readEnclosed, this));
    }

private:
    ShownText readText(std::string text, const std::string& ending) {
        if (findInvalidUtf8(text)) {
            throw Error("the text is not valid UTF-8; save the file as UTF-8");
        }
        if (Hl7Message::looksLikeOne(text)) {
            if (Hl7Message::firstIn(text).size() < text.size() || Hl7Message(text).isCancelled()) {
                throw Error("the HL7 file is not one document: it has several messages, or cancels one");
            }
            return Hl7Message(text).text([&](std::string bytes) { return readEnclosed(std::move(bytes), {}); });
        }
        if (pugi::xml_document xml;
            text.find("ClinicalDocument") != std::string::npos && parseXml(xml, text) && isCda(xml)) {
            return readCda(xml.document_element());
        }
        if (ending == ".xml") {
            throw Error("the XML is not a C-CDA document, or a damaged one");
        }
        return ending == ".md" || ending == ".markdown" ? readMarkdown(text, job_) : ShownText{std::move(text)};
    }

    ShownText readCda(pugi::xml_node document) {
        const pugi::xml_node enclosed = childNamed(childNamed(childNamed(document, "component"), "nonXMLBody"), "text");
        if (enclosed.empty()) {
            return textOfCda(document);
        }
        const bool encoded = std::string_view(attributeNamed(enclosed, "representation")) == "B64";
        return readEnclosed(encoded ? fromBase64(textIn(enclosed)) : textIn(enclosed), {});
    }

    ShownText readEnclosed(std::string bytes, const std::string& name) {
        // An archive can hold itself.
        constexpr int mostEnclosed = 100;
        if (++enclosed_ > mostEnclosed || bytes.size() > limits::recordBytes) {
            throw Error("it encloses more than %1 documents, or one of more than %2 MB", mostEnclosed,
                        limits::recordBytes / limits::megabyte);
        }
        return read(std::move(bytes), name);
    }

    const Job& job_;
    int enclosed_ = 0;
};

} // namespace

ShownText readDocument(std::string bytes, const fs::path& name, const Job& job) {
    return DocumentReader(job).read(std::move(bytes), name);
}

ShownText readDocumentFile(const fs::path& file, const Job& job) {
    return readDocument(TextStream(file, job).wholeBytes(), file, job);
}

ShownText readWordDocument(const ZipArchive& archive, const Job& job) {
    return DocumentReader(job).readArchive(archive);
}

std::string nameOf(const fs::path& file) {
    return (file.extension() == ".gz" ? file.stem() : file).stem().string();
}

std::string endingOf(const fs::path& file) {
    return foldCase((file.extension() == ".gz" ? file.stem() : file).extension().string());
}

bool hasDocumentEnding(const fs::path& file) {
    constexpr std::array endings{".txt",   ".pdf", ".docx",     ".rtf", ".html", ".htm",
                                 ".xhtml", ".md",  ".markdown", ".xml", ".hl7"};
    return std::ranges::count(endings, endingOf(file)) > 0;
}

bool looksLikeHtml(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (text.starts_with("<?xml")) {
        text.remove_prefix(std::min(text.find('<', 1), text.size()));
    }
    std::string start(text.substr(0, 20));
    std::ranges::transform(start, start.begin(), [](unsigned char letter) { return std::tolower(letter); });
    constexpr std::array tags{
        "<!doctype html", "<html",  "<head>", "<body", "<div>", "<div ", "<p>", "<p ", "<h1", "<h2", "<h3",
        "<ul>",           "<table", "<span ", "<meta "};
    return std::ranges::any_of(tags, [&](const char* tag) { return start.starts_with(tag); });
}

void refuseForeignFormat(std::string_view start) {
    for (const auto& [offset, bytes, what] : signatures) {
        if (start.substr(std::min(offset, start.size())).starts_with(bytes)) {
            throw Error("this is %1", Message(what));
        }
    }
}

} // namespace revprobe
