#include "core/evidence/terms/terms_source.h"

#include "core/evidence/evidence_source.h"
#include "core/evidence/feature_sets.h"

#include <algorithm>

namespace revprobe {
namespace {

using enum FeatureGroup;

constexpr auto features = std::to_array<FeatureSpec>({
    {Neighbourhood, "medical_density_w#", translatable("Share of medical terms among the %1 tokens on each side")},
    {Medical, "is_medical", translatable("Whether this token is part of a medical term")},
    {Medical, "ner_entity_type", translatable("The kind of medical term, as a code; 0 if none")},
    {Medical, "medical_confidence", translatable("How sure the tagger is that this is a medical term")},
    {Medical, "ner_is_chemical", translatable("Whether this names a drug or chemical")},
    {Medical, "ner_is_disease", translatable("Whether this names a disease or symptom")},
    {Medical, "ner_is_gene", translatable("Whether this names a gene")},
    {Medical, "ner_is_cancer", translatable("Whether this names a cancer")},
    {Medical, "ner_is_anatomy", translatable("Whether this names a part or substance of the body")},
    {Medical, "ner_is_pathology", translatable("Whether this names a pathological formation")},
    {Medical, "ner_is_high_risk", translatable("Whether this names a drug, chemical or cancer")},
});

Term longestTermAt(Span token, std::span<const Term> terms) {
    Term longest{{}, EntityType::None, 0};
    auto term = std::ranges::upper_bound(terms, token.start, {}, [](const Term& each) { return each.span.end; });
    for (; term != terms.end() && term->span.overlaps(token); ++term) {
        if (term->span.size() > longest.span.size()) {
            longest = *term;
        }
    }
    return longest;
}

void measure(const EvidenceInput& input, FeatureTable& table) {
    addTermFeatures(input.tokens, input.lexicon.tag(input.document.summary), table);
}

} // namespace

void addTermFeatures(std::span<const Token> tokens, std::span<const Term> terms, FeatureTable& table) {
    using enum EntityType;
    std::vector<Term> tags;
    tags.reserve(tokens.size());
    for (const Token& token : tokens) {
        tags.push_back(longestTermAt(token.span, terms));
    }
    const auto tagged = [&](int row) { return tags[row].type != None; };
    const auto addIndicator = [&](const char* name, std::initializer_list<EntityType> types) {
        table.compute(name, [&](int row) { return std::ranges::count(types, tags[row].type); });
    };
    table.compute("is_medical", tagged);
    table.compute("ner_entity_type", [&](int row) { return static_cast<int>(tags[row].type); });
    table.compute("medical_confidence", [&](int row) { return tags[row].confidence; });
    addIndicator("ner_is_chemical", {Chemical, SimpleChemical});
    addIndicator("ner_is_disease", {Disease});
    addIndicator("ner_is_gene", {Gene});
    addIndicator("ner_is_cancer", {Cancer});
    addIndicator("ner_is_anatomy", {CellType, Organ, Tissue, Substance});
    addIndicator("ner_is_pathology", {Pathology});
    addIndicator("ner_is_high_risk", {Chemical, Cancer, SimpleChemical});

    for (const int reach : neighbourWindows) {
        table.compute("medical_density_w" + std::to_string(reach), [&](int row) {
            const Span window{std::max(0, row - reach), std::min(table.rows(), row + reach + 1)};
            double count = 0;
            for (int other = window.start; other < window.end; ++other) {
                count += other != row && tagged(other) ? 1 : 0;
            }
            return count / window.size();
        });
    }
}

/// The medical terms that the lexicon finds in the summary.
EvidenceSource termsSource() {
    return {.id = "terms", .features = features, .measure = measure};
}

} // namespace revprobe
