#include "core/formats/sources.h"

#include "core/formats/documents/document_text.h"
#include "core/formats/limits.h"
#include "core/formats/note_dates.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

namespace revprobe {
namespace {

constexpr std::string_view between = "\n\n";

/// False if the dates leave the order open.
bool sortByDate(std::vector<SourceText>& sources) {
    std::vector<std::size_t> places;
    std::vector<std::string> dates;
    for (std::size_t place = 0; place < sources.size(); ++place) {
        if (!sources[place].date.empty()) {
            places.push_back(place);
            dates.push_back(sources[place].date);
        }
    }
    if (sources.size() < 2 || dates.empty()) {
        return true;
    }
    const auto order = orderOfDates(dates);
    if (!order) {
        return false;
    }
    const std::vector<SourceText> given = sources;
    for (std::size_t rank = 0; rank < places.size(); ++rank) {
        sources[places[rank]] = given[places[(*order)[rank]]];
    }
    return dates.size() == sources.size();
}

} // namespace

SourceText readSourceFile(const std::filesystem::path& file, std::vector<ImportNote>& notes, const Job& job) {
    ShownText shown = readDocumentFile(file, job);
    SourceText source{nameOf(file), findDate(nameOf(file)), std::move(shown.text)};
    if (source.date.empty()) {
        source.date = findDate(source.text);
    }
    addNotes(notes, std::move(shown.notes), source.title);
    return source;
}

std::string joined(const std::vector<SourceText>& sources) {
    std::string text;
    for (const SourceText& source : sources) {
        text.append(&source == sources.data() ? "" : between).append(source.text);
    }
    return text;
}

void setSources(Document& document, std::vector<SourceText> sources) {
    if (sources.size() == 1 && sources[0].title.empty() && sources[0].date.empty()) {
        document.source = std::move(sources[0].text);
        return;
    }
    if (sources.size() > limits::sourcesOfPair) {
        throw Error("the pair has more than the limit of %1 sources", limits::sourcesOfPair);
    }
    std::erase_if(sources, [](const SourceText& source) { return stripped(source.text).empty(); });
    if (!sortByDate(sources)) {
        addNotes(document.importNotes, {{ImportNote::Kind::UnknownOrder}});
    }
    document.source = joined(sources);
    document.sourceParts.clear();
    for (int start = 0; SourceText& source : sources) {
        const Span span{start, start + TextOffsets(source.text).size()};
        document.sourceParts.push_back({std::move(source.title), std::move(source.date), span});
        start = span.end + static_cast<int>(between.size());
    }
}

} // namespace revprobe
