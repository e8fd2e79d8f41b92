#include "core/evidence/decoder/framing.h"

#include "core/text/offsets.h"

#include <algorithm>
#include <set>

namespace revprobe {
namespace {

constexpr std::string_view sourceHeading = "Brief Hospital Course:\n";
constexpr std::string_view summaryHeading = "Summary:\n";
constexpr int smallestWindow = 32;

/// Keeps what surrounds the source, and `kept` of the source.
template <typename T>
std::vector<T> narrowed(const std::vector<T>& values, Span source, Span kept) {
    std::vector<T> result(values.begin(), values.begin() + source.start);
    result.insert(result.end(), values.begin() + kept.start, values.begin() + kept.end);
    result.insert(result.end(), values.begin() + source.end, values.end());
    return result;
}

} // namespace

std::vector<int> barePrefix(const Tokenizer& tokenizer, int bos) {
    std::vector<int> ids = tokenizer.encode(summaryHeading).ids;
    if (ids.empty()) {
        throw Error("tokenizer.json has no tokens for plain English text.");
    }
    ids.insert(ids.begin(), bos);
    return ids;
}

std::vector<Token> tokensOf(const Tokenizer& tokenizer, std::string_view summary) {
    const Encoding encoding = tokenizer.encode(summary);
    std::vector<Token> tokens;
    tokens.reserve(encoding.ids.size());
    for (std::size_t i = 0; i < encoding.ids.size(); ++i) {
        tokens.push_back({encoding.ids[i], encoding.offsets[i]});
    }
    return tokens;
}

FramedSource FramedSource::frame(const Tokenizer& tokenizer, int bos, std::string_view source) {
    const Encoding encoding =
        tokenizer.encode(std::string(sourceHeading).append(source).append("\n\n").append(summaryHeading));
    const int length = TextOffsets(source).size();
    const auto inSource = [&](int offset) {
        return std::clamp(offset - static_cast<int>(sourceHeading.size()), 0, length);
    };

    FramedSource framed{{bos}, {1, 1}, {Span{}}};
    for (int i = 0; i < encoding.ids.size(); ++i) {
        framed.ids.push_back(encoding.ids[i]);
        framed.offsets.push_back({inSource(encoding.offsets[i].start), inSource(encoding.offsets[i].end)});
        if (!framed.offsets.back().empty()) {
            framed.source = {framed.source.empty() ? i + 1 : framed.source.start, i + 2};
        }
    }
    return framed;
}

FramedSource FramedSource::only(const std::vector<Span>& stretches) const {
    FramedSource result{.source = source};
    for (int at = 0; at < ids.size(); ++at) {
        const auto stretch = std::ranges::lower_bound(stretches, offsets[at].end, {}, &Span::end);
        if (!source.contains(at) || (stretch != stretches.end() && stretch->start < offsets[at].end)) {
            result.ids.push_back(ids[at]);
            result.offsets.push_back(offsets[at]);
        } else {
            --result.source.end;
        }
    }
    return result;
}

std::vector<FramedSource> FramedSource::windows(int size) const {
    if (ids.size() <= std::max(size, 0)) {
        return {*this};
    }
    const int room = size - (static_cast<int>(ids.size()) - source.size());
    if (room < smallestWindow) {
        return {};
    }
    const std::int64_t beyond = source.size() - room;
    const int longestStep = room * 3 / 4;
    const std::int64_t steps = (beyond + longestStep - 1) / longestStep;
    std::vector<FramedSource> result;
    for (std::int64_t step = 0; step <= steps; ++step) {
        const int start = source.start + static_cast<int>(beyond * step / steps);
        const Span kept{start, start + room};
        result.push_back(
            {narrowed(ids, source, kept), {source.start, source.start + room}, narrowed(offsets, source, kept)});
    }
    return result;
}

FramedSource FramedSource::bestWindow(int size, const std::vector<int>& summary) const {
    const std::vector<FramedSource> all = windows(size);
    if (all.empty()) {
        throw NoRoomForSource();
    }
    return std::ranges::max(all, {}, [&](const FramedSource& window) {
        const std::set<int> present(window.ids.begin(), window.ids.end());
        return std::ranges::count_if(summary, [&](int id) { return present.contains(id); });
    });
}

} // namespace revprobe
