#include "core/evidence/attention_links.h"

namespace revprobe {

std::vector<std::vector<AttentionLink>> attentionIn(const Measurement& measurement) {
    const auto table = measurement.blocks.find(block::evidence);
    if (table == measurement.blocks.end()) {
        return {};
    }
    std::vector<std::vector<AttentionLink>> links(measurement.tokens.size());
    for (int place = 0; place < evidencePlaces; ++place) {
        const auto starts = table->second.column(evidenceName("start", place));
        const auto ends = table->second.column(evidenceName("end", place));
        const auto weights = table->second.column(evidenceName("weight", place));
        for (std::size_t token = 0; token < links.size(); ++token) {
            if (const Span to{static_cast<int>(starts[token]), static_cast<int>(ends[token])}; !to.empty()) {
                links[token].push_back({measurement.tokens[token].span, Anchor::inSource(to), weights[token]});
            }
        }
    }
    return links;
}

std::vector<AttentionLink> linksOf(std::span<const Token> tokens,
                                   const std::vector<std::vector<AttentionLink>>& attention) {
    std::vector<AttentionLink> all;
    for (std::size_t token = 0; const std::vector<AttentionLink>& links : attention) {
        for (AttentionLink link : links) {
            link.from.start = tokens[std::max<std::size_t>(token, 1) - 1].span.start;
            all.push_back(link);
        }
        ++token;
    }
    return all;
}

} // namespace revprobe
