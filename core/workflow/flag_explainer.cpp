#include "core/workflow/flag_explainer.h"

#include "core/evaluation/twins.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {
namespace {

std::vector<AttentionLink> attentionOf(const Project& project, const DocumentResult& result) {
    if (!result.measurementSet) {
        return {};
    }
    const auto measurement =
        project.measurements().load(*result.measurementSet, result.document.version, {block::evidence});
    const FeatureTable& table = measurement.value().blocks.at(block::evidence);
    std::vector<AttentionLink> attention;
    for (int place = 0; place < evidencePlaces; ++place) {
        const auto starts = table.column(evidenceName("start", place));
        const auto ends = table.column(evidenceName("end", place));
        const auto weights = table.column(evidenceName("weight", place));
        for (std::size_t token = 0; token < result.tokens.size(); ++token) {
            // The row that predicts a token is also that of the token before it.
            const Span from{result.tokens[std::max<std::size_t>(token, 1) - 1].span.start,
                            result.tokens[token].span.end};
            if (const Span to{static_cast<int>(starts[token]), static_cast<int>(ends[token])}; !to.empty()) {
                attention.push_back({from, to, weights[token]});
            }
        }
    }
    return attention;
}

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

} // namespace

FlagExplainer::FlagExplainer(const Project& project, const Scorer* scorer, const DocumentResult& result)
    : scorer_(scorer), result_(result), lexicon_(lexiconOf(project)),
      passages_(result.document.content.source, result.document.content.summary, lexicon_,
                attentionOf(project, result)) {}

std::vector<Omission> FlagExplainer::omissions() const {
    return findOmissions(result_.document.content.source, result_.document.content.summary, lexicon_);
}

std::optional<Explanation> FlagExplainer::explain(int token) const {
    if (scorer_ == nullptr || token < 0 || token >= result_.scores.size()) {
        return std::nullopt;
    }
    const Classifier& classifier = scorer_->stored().classifier(scorer_->stored().foldOf(result_.document.content));
    if (!rows_) {
        const auto example = scorer_->exampleOf(result_.document, result_.measurementSet.value());
        if (!example) {
            return std::nullopt;
        }
        rows_ = classifier.rowsOf(scorer_->detector().columns, *example);
    }
    return scorer_->detector().explain(classifier, rows_->row(token));
}

std::string FlagExplainer::reasonFor(Span span, const Message::Translator& translate) const {
    constexpr std::size_t mostWords = 12;
    const std::string& summary = result_.document.content.summary;
    std::vector<ExplainedWord> words;
    for (const Span word : splitWords(summary)) {
        if (word.overlaps(span) && words.size() < mostWords) {
            if (auto explanation = explain(result_.strongestToken(word))) {
                words.push_back({word, std::move(*explanation)});
            }
        }
    }
    std::string text;
    for (const Reason& reason : reasonsFor(words)) {
        text += (text.empty() ? "" : " ") + reason.text(summary, translate);
    }
    return text;
}

PassageAssessment assessPassages(const Project& project, const Job& job) {
    std::vector<StoredDocument> documents;
    for (const Key key : project.documents().all()) {
        documents.push_back(project.documents().load(key));
    }
    std::vector<const Document*> contents;
    std::ranges::transform(documents, std::back_inserter(contents), [](const auto& each) { return &each.content; });
    const auto originals = findTwins(contents);

    PassageAssessment assessment;
    const auto count = [&](Share& share, const StoredDocument& shown, const Document& other, const Document& labelled) {
        const DocumentResult result = DocumentResult::of(project, shown);
        if (!result.measurementSet) {
            return;
        }
        const std::vector<Span> edited = passagesOnlyIn(shown.content.source, other.source);
        const FlagExplainer explainer(project, nullptr, result);
        const std::vector<Span> all = passagesOf(shown.content.source);
        for (const Label& label : *labelled.labels) {
            const std::vector<SourcePassage> found = explainer.passages().find(label.span);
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
        }
    }
    return assessment;
}

} // namespace revprobe
