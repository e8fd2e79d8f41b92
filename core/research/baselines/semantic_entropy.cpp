#include "core/evidence/decoder/forced_passes.h"
#include "core/nn/sampler.h"
#include "core/research/baselines/generating.h"

#include <cmath>

namespace revprobe {
namespace {

constexpr const char* explainRequest = "\n\nExplain in one sentence what this means for the patient.\nExplanation:";

constexpr const char* judgeExamples = "Say whether B follows from A.\n\n"
                                      "A: She has a high temperature.\nB: She has a fever.\nFollows: Yes\n\n"
                                      "A: He was given an antibiotic.\nB: He had an operation.\nFollows: No\n\n"
                                      "A: The scan was normal.\nB: The scan showed a clot.\nFollows: No\n\n"
                                      "A: Take it each morning and evening.\nB: Take it twice a day.\nFollows: Yes\n\n";

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

/// At a line's end, or at a full stop that cannot be a decimal point.
bool isWholeSentence(std::string_view text) {
    const std::string_view words = trimmed(text);
    return words.size() > 1 && (text.find('\n', words.data() - text.data()) != std::string_view::npos ||
                                (words.back() == '.' && std::isdigit(words[words.size() - 2] & 0xFF) == 0));
}

std::vector<std::vector<std::string>> explain(const Reader& reader, const SourceWork& work,
                                              const ProbedSummary& summary) {
    SampleRequest request{.samples = explanationsOfSentence,
                          .mostTokens = longestExplanation,
                          .seed = work.seedFor(summary.text),
                          .ends = [&](std::span<const int> drawn) {
                              return reader.tokenizer.isSpecial(drawn.back()) ||
                                     isWholeSentence(reader.tokenizer.decode(drawn));
                          }};
    std::size_t longest = 0;
    for (const Span sentence : summary.sentences()) {
        request.prompts.push_back(reader.tokenizer.encode(std::string(summary.textOf(sentence)) + explainRequest).ids);
        longest = std::max(longest, request.prompts.back().size());
    }
    request.trunk = reader.frame(work.source, summary.ids(), longest + longestExplanation).ids;
    std::vector<std::vector<std::string>> lists(request.prompts.size());
    for (std::size_t i = 0; const std::vector<int>& ids : sample(reader.model, request, work.job)) {
        lists[i++ / explanationsOfSentence].emplace_back(trimmed(reader.tokenizer.decode(ids)));
    }
    return lists;
}

std::vector<bool> judgeWithModel(const Reader& reader, const std::vector<Inference>& inferences, const Job& job) {
    std::vector<Question> questions;
    for (const auto& [premise, conclusion] : inferences) {
        const std::string text = "A: " + std::string(premise) + "\nB: " + std::string(conclusion) + "\nFollows:";
        // The two answers part at their first token, or later in a small vocabulary.
        const std::vector<int> yes = reader.tokenizer.encode(text + " Yes").ids;
        const std::vector<int> no = reader.tokenizer.encode(text + " No").ids;
        const auto [inYes, inNo] = std::ranges::mismatch(yes, no);
        if (inYes == yes.end() || inNo == no.end()) {
            throw Error("tokenizer.json has no tokens for plain English text.");
        }
        questions.push_back({{yes.begin(), inYes}, *inYes, *inNo});
    }
    std::vector<bool> entailed;
    std::ranges::transform(ask(reader.model, reader.start(judgeExamples), questions, job), std::back_inserter(entailed),
                           &Answer::yes);
    return entailed;
}

struct Comparison {
    std::size_t list, text;
    Inference inference;
};

/// Those whose two texts entail each other. Equal texts need no judge.
std::vector<Comparison> equivalent(std::vector<Comparison> open, const EntailmentJudge& judge) {
    const auto differing = std::ranges::stable_partition(
        open, [](const Comparison& each) { return each.inference.premise == each.inference.conclusion; });
    std::vector<Comparison> passed(open.begin(), differing.begin());
    open.erase(open.begin(), differing.begin());
    for (int direction = 0; direction < 2 && !open.empty(); ++direction) {
        std::vector<Inference> asked;
        std::ranges::transform(open, std::back_inserter(asked), &Comparison::inference);
        std::vector<Comparison> entailed;
        for (std::size_t i = 0; const bool follows : judge(asked)) {
            if (follows) {
                entailed.push_back({open[i].list, open[i].text, {asked[i].conclusion, asked[i].premise}});
            }
            ++i;
        }
        open = std::move(entailed);
    }
    passed.insert(passed.end(), open.begin(), open.end());
    return passed;
}

} // namespace

std::vector<float> clusterEntropies(const std::vector<std::vector<std::string>>& lists, const EntailmentJudge& judge) {
    std::vector<float> entropies(lists.size());
    std::vector<std::vector<std::string_view>> unplaced;
    unplaced.reserve(lists.size());
    for (const auto& texts : lists) {
        unplaced.emplace_back(texts.begin(), texts.end());
    }
    // Each round, the first text left in a list founds a cluster.
    while (!std::ranges::all_of(unplaced, &std::vector<std::string_view>::empty)) {
        std::vector<Comparison> comparisons;
        std::vector<std::vector<bool>> joins;
        for (std::size_t list = 0; list < lists.size(); ++list) {
            joins.emplace_back(unplaced[list].size());
            for (std::size_t text = 0; text < unplaced[list].size(); ++text) {
                comparisons.push_back({list, text, {unplaced[list].front(), unplaced[list][text]}});
            }
        }
        for (const Comparison& each : equivalent(std::move(comparisons), judge)) {
            joins[each.list][each.text] = true;
        }
        for (std::size_t list = 0; list < lists.size(); ++list) {
            std::vector<std::string_view> left;
            for (std::size_t text = 0; text < joins[list].size(); ++text) {
                if (!joins[list][text]) {
                    left.push_back(unplaced[list][text]);
                }
            }
            if (const std::size_t size = unplaced[list].size() - left.size(); size > 0) {
                const float share = static_cast<float>(size) / static_cast<float>(lists[list].size());
                entropies[list] -= share * std::log(share);
            }
            unplaced[list] = std::move(left);
        }
    }
    // Equal shares in another order must tie.
    std::ranges::for_each(entropies, [](float& entropy) { entropy = std::round(entropy * 1e4F) / 1e4F; });
    return entropies;
}

std::vector<std::vector<float>> semanticEntropies(const Reader& reader, const SourceWork& work) {
    std::vector<std::vector<float>> values;
    for (const ProbedSummary& summary : work.summaries) {
        const std::vector<float> entropies =
            clusterEntropies(explain(reader, work, summary), [&](const std::vector<Inference>& inferences) {
                return judgeWithModel(reader, inferences, work.job);
            });
        std::vector<float>& ofTokens = values.emplace_back();
        for (std::size_t i = 0; const Span sentence : summary.sentences()) {
            ofTokens.resize(sentence.end, entropies[i++]);
        }
    }
    return values;
}

} // namespace revprobe
