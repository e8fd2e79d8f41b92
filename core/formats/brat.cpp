#include "core/formats/brat.h"

#include "core/formats/documents/document_text.h"
#include "core/formats/whole_texts.h"
#include "core/text/offsets.h"

#include <sstream>

namespace revprobe {
namespace {

namespace fs = std::filesystem;

/// brat writes a span over several lines in pieces, which are joined again.
void addBratLabel(const std::string& line, const TextOffsets& text, std::vector<StatedLabel>& labels) {
    const std::size_t first = line.find('\t');
    const std::size_t second = std::min(line.find('\t', first + 1), line.size());
    std::istringstream fields(line.substr(first + 1, second - first - 1));
    StatedLabel label;
    fields >> label.type;
    int pieces = 0;
    for (char mark = ';'; mark == ';'; mark = 0, fields >> mark, ++pieces) {
        Span span;
        if (!(fields >> span.start >> span.end)) {
            throw Error("label %1 of the .ann file has no start and end", labels.size() + 1);
        }
        const Span gap{pieces > 0 ? static_cast<int>(labels.back().span.end) : -1, span.start};
        if (gap.start >= 0 && gap.start < gap.end && gap.end <= text.size() &&
            text.slice(gap).find_first_not_of("\r\n") == std::string_view::npos) {
            labels.back().span.end = span.end;
        } else {
            label.span = {span.start, span.end};
            labels.push_back(label);
        }
    }
    if (pieces == 1 && second < line.size()) {
        labels.back().span.text = line.substr(second + 1);
    }
}

} // namespace

std::optional<std::vector<Label>> bratLabels(const fs::path& file, const std::string& text, Collector& collector) {
    const auto beside = [&](const char* ending) {
        return (file.parent_path() / (file.extension() == ".gz" ? file.stem() : file.filename()))
            .replace_extension(ending);
    };
    if (!fs::exists(beside(".ann"))) {
        return std::nullopt;
    }
    std::vector<StatedLabel> stated;
    const TextOffsets offsets(text);
    std::istringstream lines(readDocumentFile(beside(".ann"), collector.job()).text);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('T')) {
            addBratLabel(line.substr(0, line.find('\r')), offsets, stated);
        }
    }
    std::vector<Label> labels = locateLabels(stated, text, OffsetUnit::CodePoint);
    if (fs::exists(beside(bratCleanEnding))) {
        return labels;
    }
    return collector.unlessUnread(std::move(labels));
}

} // namespace revprobe
