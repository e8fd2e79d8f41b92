#include "core/research/passage_assessment.h"

#include "core/engine/models.h"
#include "core/evaluation/twins.h"
#include "core/evidence/encoder/sentence_reader.h"
#include "core/text/offsets.h"
#include "core/workflow/stored_explainer.h"

#include <algorithm>

namespace revprobe {
namespace {

/// The passages of one source that the other lacks, however its lines are wrapped.
std::vector<Span> passagesOnlyIn(std::string_view source, std::string_view other) {
    const auto wordingsOf = [](std::string_view text) {
        const TextOffsets offsets(text);
        std::vector<std::pair<std::string, Span>> wordings;
        for (const Span passage : passagesOf(text)) {
            std::erase_if(wordings.emplace_back(offsets.slice(passage), passage).first,
                          [](unsigned char each) { return std::isspace(each) != 0; });
        }
        return wordings;
    };
    const auto others = wordingsOf(other);
    std::vector<Span> only;
    for (const auto& [wording, passage] : wordingsOf(source)) {
        if (std::ranges::count(others, wording, &std::pair<std::string, Span>::first) == 0) {
            only.push_back(passage);
        }
    }
    return only;
}

void countEncoded(Share& share, const std::vector<Claim>& claims, const std::vector<Label>& labels,
                  const std::vector<Span>& edited) {
    for (const Label& label : labels) {
        share.add(std::ranges::any_of(claims, [&](const Claim& claim) {
            return label.span.overlaps({claim.tokens.front().start, claim.tokens.back().end}) &&
                   std::ranges::find_first_of(claim.passages, edited, &Span::overlaps) != claim.passages.end();
        }));
    }
}

} // namespace

PassageAssessment assessPassages(const Project& project, const Job& job) {
    std::vector<StoredDocument> documents;
    for (const Key key : project.documents().all()) {
        documents.push_back(project.documents().load(key));
    }
    std::vector<const Document*> contents;
    std::ranges::transform(documents, std::back_inserter(contents), [](const auto& each) { return &each.content; });
    const auto originals = findTwins(contents);

    std::optional<Tokenizer> tokenizer;
    const auto last = project.measurements().last();
    if (last && last->blocks.contains(block::encoder)) {
        tokenizer.emplace(fetchModel(encoderFor(last->modelIdentity.model), job).folder / "tokenizer.json");
    }

    PassageAssessment assessment;
    const auto count = [&](Share& share, const StoredDocument& shown, const Document& other, const Document& labelled) {
        const DocumentResult result = DocumentResult::of(project, shown);
        if (!result.measurementSet) {
            return;
        }
        const std::vector<Span> edited = passagesOnlyIn(shown.content.source, other.source);
        const auto explainer = explainerFor(project, nullptr, result);
        const std::vector<Span> all = passagesOf(shown.content.source);
        for (const Label& label : *labelled.labels) {
            const std::vector<SourcePassage> found = explainer->passagesFor(label.span);
            share.add(std::ranges::find_first_of(found, edited, {}, &SourcePassage::span) != found.end());
            if (&share == &assessment.inOriginal) {
                assessment.asFirst.add(!found.empty() && std::ranges::count(edited, found.front().span) > 0);
                assessment.firstThree.add(!edited.empty() && std::ranges::find(all, edited.front()) - all.begin() < 3);
            }
        }
    };
    for (std::size_t twin = 0; twin < documents.size(); ++twin) {
        job.report({Message("Finding passages"), static_cast<std::int64_t>(twin), std::ssize(documents)});
        if (originals[twin]) {
            const StoredDocument& original = documents[*originals[twin]];
            count(assessment.inOriginal, original, documents[twin].content, original.content);
            count(assessment.inTwin, documents[twin], original.content, original.content);
            const Document& pair = documents[twin].content;
            if (const auto measurement =
                    tokenizer ? project.measurements().load(last->key, documents[twin].version, {block::evidence})
                              : std::nullopt) {
                countEncoded(assessment.encoded, claimsOf(pair.source, pair.summary, *measurement, *tokenizer),
                             *original.content.labels, passagesOnlyIn(pair.source, original.content.source));
            }
        }
    }
    return assessment;
}

} // namespace revprobe
