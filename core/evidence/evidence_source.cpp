#include "core/evidence/evidence_source.h"

#include "core/evidence/catalogue.h"

#include <algorithm>

namespace revprobe {

#define EVIDENCE_SOURCE(function) EvidenceSource function();
#include "core/evidence/sources.inc"
#undef EVIDENCE_SOURCE

namespace {

using Sources = std::vector<const EvidenceSource*>;

/// Appends a source after those that it needs, unless it is there.
void addInOrder(Sources& sources, std::string_view id) {
    const EvidenceSource* source = findEvidenceSource(id);
    if (source == nullptr) {
        throw Error("Unknown evidence source \"%1\". A newer RevProbe may know it.", id);
    }
    if (std::ranges::count(sources, source) > 0) {
        return;
    }
    for (const std::string_view needed : source->needs) {
        addInOrder(sources, needed);
    }
    sources.push_back(source);
}

void requireNamed(const EvidenceSource& source, std::span<const std::string> added) {
    for (const std::string& name : added) {
        if (describeFeature(name).source != source.id) {
            throw Error("The evidence source \"%1\" measured \"%2\", which is another's feature.", source.id, name);
        }
    }
}

} // namespace

const std::vector<EvidenceSource>& evidenceSources() {
    static const std::vector<EvidenceSource> all{
#define EVIDENCE_SOURCE(function) function(),
#include "core/evidence/sources.inc"
#undef EVIDENCE_SOURCE
    };
    return all;
}

const EvidenceSource* findEvidenceSource(std::string_view id) {
    const auto found = std::ranges::find(evidenceSources(), id, &EvidenceSource::id);
    return found == evidenceSources().end() ? nullptr : &*found;
}

SourceIds sourcesOf(std::span<const std::string> features) {
    Sources sources;
    for (const std::string& feature : features) {
        if (const std::string_view id = describeFeature(feature).source; !id.empty()) {
            addInOrder(sources, id);
        }
    }
    SourceIds ids;
    for (const EvidenceSource* source : sources) {
        ids.emplace(source->id);
    }
    return ids;
}

std::vector<std::string> modelBlocksOf(const SourceIds& sources) {
    std::vector<std::string> blocks;
    for (const EvidenceSource& source : evidenceSources()) {
        if (source.fromModel && sources.contains(std::string(source.id))) {
            blocks.emplace_back(source.id);
        }
    }
    return blocks;
}

std::vector<std::string> stateTablesOf(const SourceIds& sources) {
    std::vector<std::string> tables;
    for (const EvidenceSource& source : evidenceSources()) {
        if (!source.states.empty() && sources.contains(std::string(source.id))) {
            tables.emplace_back(source.states);
        }
    }
    return tables;
}

FeatureTable measureEvidence(const SourceIds& sources, const EvidenceInput& input) {
    Sources ordered;
    for (const std::string& id : sources) {
        addInOrder(ordered, id);
    }
    FeatureTable table(static_cast<int>(input.tokens.size()));
    for (const EvidenceSource* source : ordered) {
        const std::size_t before = table.names().size();
        source->measure(input, table);
        // The decoder's hundreds of columns are checked by the oracle's test instead.
        if (!source->fromModel) {
            requireNamed(*source, std::span(table.names()).subspan(before));
        }
    }
    return table;
}

} // namespace revprobe
