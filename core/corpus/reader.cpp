#include "core/corpus/reader.h"

#include "core/corpus/encoding.h"
#include "core/corpus/formats.h"
#include "core/text/files.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace {

/// The first that recognises a file reads it.
constexpr std::array formats{
    &nativeFormat,
};

} // namespace

std::vector<Record> readCorpus(const std::filesystem::path& file, const Job& job) {
    return readCorpusText(decodeToUtf8(readFile(file)), file, job);
}

std::vector<Record> readCorpusText(std::string_view text, const std::filesystem::path& file, const Job& job) {
    Collector collector(file, text, job);
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string::npos) {
        return collector.finish();
    }
    const auto format = std::ranges::find_if(formats, [&](const Format* known) { return known->recognises(text); });
    if (format == formats.end()) {
        collector.fail(start, Message(R"(unknown format: expected JSON objects with the keys "text" and "summary")"));
    }
    if (const auto invalid = findInvalidUtf8(text)) {
        collector.fail(*invalid, Message("the text is not valid UTF-8; save the file as UTF-8"));
    }
    (*format)->read(text, collector);
    return collector.finish();
}

} // namespace revprobe
