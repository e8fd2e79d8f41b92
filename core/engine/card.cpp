#include "core/engine/card.h"

#include "core/document/error_types.h"
#include "core/engine/built_in.h"
#include "core/nn/known_models.h"
#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {
namespace {

using Results = std::span<const Assessment>;

Message plain(const std::string& text) {
    return Message("%1", text);
}

Message figure(std::optional<double> value, int places = 2) {
    return plain(value ? formatDecimal(*value, places) : "–");
}

Message percent(const Share& share) {
    return plain(share.whole > 0 ? formatPercent(share.value()) : "–");
}

Message nameOf(const Assessment& result) {
    return result.name.empty() ? Message("Out of fold") : plain(result.name);
}

const ThresholdResult& balancedOf(const Assessment& result) {
    static const ThresholdResult none;
    const ThresholdResult* found = result.at(thresholdKinds[balancedThreshold].key);
    return found != nullptr ? *found : none;
}

/// A section whose table has a column for each result.
class Comparison {
public:
    Comparison(Message heading, Message note, Results results)
        : results_(results), section_{std::move(heading), {std::move(note)}} {
        addRow(plain(""), nameOf);
    }

    void addRow(const Message& title, const std::function<Message(const Assessment&)>& cell) {
        std::ranges::transform(results_, std::back_inserter(section_.table.emplace_back(1, title)), cell);
    }

    CardSection take() { return std::move(section_); }

private:
    Results results_;
    CardSection section_;
};

CardSection overview(Results results) {
    Comparison table(
        Message("Held-out results"),
        Message("An error is a labelled span, and is found when a flag overlaps it. Twin AUROC tells whether the "
                "detector reads the source: one that ignores it gets 0.5. Twins count towards nothing else. "
                "Out-of-fold figures are a little optimistic, since the thresholds were chosen on them and a grounded "
                "detector's two stages share their folds."),
        results);
    table.addRow(Message("Summaries"), [](const Assessment& each) { return Message("%1", each.tokens.documents); });
    if (std::ranges::all_of(results, [](const Assessment& each) { return each.tokens.reviewed.has_value(); }) &&
        std::ranges::any_of(results, [](const Assessment& each) { return each.tokens.reviewed > 0; })) {
        table.addRow(Message("Of those, labelled by a review and not as imported"),
                     [](const Assessment& each) { return Message("%1", *each.tokens.reviewed); });
    }
    table.addRow(Message("Errors"),
                 [](const Assessment& each) { return Message("%1", balancedOf(each).errorsFound.whole); });
    table.addRow(Message("Token AUPRC"), [](const Assessment& each) { return figure(each.tokens.auprc.value, 3); });
    table.addRow(Message("Share of labelled tokens, which is chance"),
                 [](const Assessment& each) { return figure(each.tokens.prevalence(), 3); });
    table.addRow(Message("Mean score, which should match it"),
                 [](const Assessment& each) { return figure(each.meanScore, 3); });
    table.addRow(Message("Twin AUROC"), [](const Assessment& each) { return figure(each.twinAuroc, 3); });
    for (std::size_t budget = 0; budget < flagBudgets.size(); ++budget) {
        table.addRow(budget == 0 ? Message("Errors found with 1 flag a summary")
                                 : Message("Errors found with %1 flags a summary", flagBudgets[budget]),
                     [&](const Assessment& each) { return percent(each.foundWithin[budget]); });
    }
    table.addRow(Message("Found errors whose type is named rightly"),
                 [](const Assessment& each) { return percent(each.typeRight); });
    table.addRow(Message("The same by guessing the commonest type"),
                 [](const Assessment& each) { return percent(each.typeCommonest); });
    return table.take();
}

CardSection thresholds(Results results) {
    CardSection section{
        Message("Thresholds"),
        {Message("They were chosen on out-of-fold scores of the training pairs. Precision and recall count tokens.")},
        {{Message("Threshold"), Message("Pairs"), Message("Precision"), Message("Recall"), Message("Errors found"),
          Message("Flags right"), Message("Flags a summary")}}};
    for (const ThresholdKind& kind : thresholdKinds) {
        for (const Assessment& result : results) {
            if (const ThresholdResult* at = result.at(kind.key)) {
                section.table.push_back({Message("%1 (%2)", at->threshold.title(), figure(at->threshold.value)),
                                         nameOf(result), figure(at->tokens.precision()), figure(at->tokens.recall()),
                                         percent(at->errorsFound), percent(at->flagsRight),
                                         figure(Share{at->flagsRight.whole, result.tokens.documents}.value(), 1)});
            }
        }
    }
    return section;
}

CardSection byType(Results results) {
    Comparison table(Message("Errors found, by type"), Message("At the balanced threshold."), results);
    for (const ErrorType& type : errorTypes) {
        table.addRow(Message(type.title), [key = std::string(type.key)](const Assessment& each) {
            const auto& found = balancedOf(each).foundByType;
            return found.contains(key) ? Message("%1 of %2", found.at(key).part, found.at(key).whole) : plain("–");
        });
    }
    return table.take();
}

CardSection trainingData(const Detector& detector) {
    const TrainingData& data = detector.trainingData;
    CardSection section{Message("Training data")};
    if (data.pairs == 0) {
        section.paragraphs.emplace_back(
            translatable("%1 labelled pairs. Out of fold, token AUPRC was %2, where chance is %3."),
            detector.outOfFold.documents, figure(detector.outOfFold.auprc.value, 3),
            figure(detector.outOfFold.prevalence(), 3));
        return section;
    }
    section.paragraphs.emplace_back(
        translatable("%1 pairs with %2 labelled errors. %3 of the pairs are twins: a summary again, under a source "
                     "that was edited to support it."),
        data.pairs, data.errors, data.twins);
    if (data.corpusPairs == data.pairs) {
        section.paragraphs.emplace_back(
            translatable("%1 are from RevProbe's corpus: fictional English notes and summaries, model-written and "
                         "model-labelled. No clinician has checked them."),
            data.pairs - data.outsidePairs);
        if (data.outsidePairs > 0) {
            section.paragraphs.emplace_back(translatable("%1 are from elsewhere. %2"), data.outsidePairs, data.credit);
        }
    } else if (data.corpusPairs > 0) {
        section.paragraphs.emplace_back(
            translatable("%1 of the pairs are from RevProbe's fictional, model-labelled corpus."), data.corpusPairs);
        section.paragraphs.emplace_back(
            data.judgedOnCorpus
                ? translatable("They count in the thresholds and the out-of-fold results too.")
                : translatable("The thresholds and the out-of-fold results come from the other pairs alone."));
    }
    return section;
}

/// The three types that it finds least often, among those with enough errors to tell.
Message weakestTypes(const Assessment& result) {
    constexpr int enough = 15;
    std::vector<std::pair<double, std::string>> shares;
    for (const auto& [type, found] : balancedOf(result).foundByType) {
        if (found.whole >= enough) {
            shares.emplace_back(found.value(), type);
        }
    }
    if (shares.size() <= 3) {
        return {};
    }
    std::ranges::sort(shares);
    const auto item = [&](int rank) {
        return Message("%1 (%2)", titleOfErrorType(shares[rank].second), formatPercent(shares[rank].first));
    };
    return Message("Out of fold, it found the smallest share of these errors: %1; %2; %3.", item(0), item(1), item(2));
}

CardSection limits(const Detector& detector) {
    CardSection section{
        Message("What it misses"),
        {Message("The detector scores only what the summary says; omissions come from comparing facts. It knows only "
                 "the source, so a true statement from elsewhere in the chart is flagged like an invented one. It is "
                 "for English text."),
         detector.heldOut ? weakestTypes(*detector.heldOut) : Message(), weaknessOf(detector)}};
    for (const Assessment& test : detector.tests) {
        // Pairs unlike those of training can score much lower throughout.
        if (const ThresholdResult* lenient = test.at(thresholdKinds.back().key);
            lenient != nullptr && test.meanScore < 0.6 * test.tokens.prevalence()) {
            section.paragraphs.emplace_back(
                translatable("Its scores were too low on %1: the balanced threshold found %2 of the "
                             "errors there, and “%3” found %4."),
                test.name, percent(balancedOf(test).errorsFound), lenient->threshold.title(),
                percent(lenient->errorsFound));
        }
    }
    std::erase_if(section.paragraphs, std::mem_fn(&Message::empty));
    return section;
}

/// Padded, so that it reads well in a terminal too.
std::string formatTable(const std::vector<std::vector<Message>>& table) {
    const auto widthOf = [](const std::string& cell) { return TextOffsets(cell).size(); };
    std::vector<int> widths(table.front().size(), 3);
    for (const auto& row : table) {
        std::ranges::transform(row, widths, widths.begin(),
                               [&](const Message& cell, int width) { return std::max(width, widthOf(cell.text())); });
    }
    std::string text;
    for (const auto& row : table) {
        std::string rule;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = row[column].text();
            const std::string padding(widths[column] - widthOf(cell), ' ');
            text += "| " + (column == 0 ? cell + padding : padding + cell) + " ";
            rule += "|" + std::string(widths[column] + 1, '-') + (column == 0 ? "-" : ":");
        }
        text += "|\n" + (&row == &table.front() ? rule + "|\n" : "");
    }
    return text;
}

} // namespace

std::vector<CardSection> describeResults(Results results) {
    std::vector sections{overview(results), thresholds(results)};
    if (std::ranges::any_of(results, [](const Assessment& each) { return !balancedOf(each).foundByType.empty(); })) {
        sections.push_back(byType(results));
    }
    return sections;
}

std::vector<CardSection> cardOf(const Detector& detector) {
    std::vector<CardSection> sections{
        {Message("What it is"),
         {Message("A reviewing aid. It is not validated on real patients' notes, and an unflagged word is not thereby "
                  "verified."),
          Message("It scores the %1 features of %2, and was trained at precision %3.", detector.featureSet,
                  shortModelName(detector.modelIdentity.model), detector.modelIdentity.precision)}},
        trainingData(detector),
        limits(detector)};
    if (detector.sources().contains(source_id::encoder)) {
        sections.front().paragraphs.emplace_back(
            translatable("A second model, %1, reads each sentence beside the passages that bear on it."), encoderModel);
    }
    std::vector<Assessment> results = detector.tests;
    if (detector.heldOut) {
        results.insert(results.begin(), *detector.heldOut);
    }
    if (!results.empty()) {
        std::ranges::move(describeResults(results), std::back_inserter(sections));
    }
    sections.push_back(describeHarmsFound());
    return sections;
}

std::string toMarkdown(std::span<const CardSection> sections) {
    std::string text;
    for (const auto& [heading, paragraphs, table] : sections) {
        text += (text.empty() ? "## " : "\n## ") + heading.text() + "\n";
        for (const Message& paragraph : paragraphs) {
            text += "\n" + paragraph.text() + "\n";
        }
        text += table.empty() ? "" : "\n" + formatTable(table);
    }
    return text;
}

Message expectationAt(const Detector& detector, float threshold) {
    std::vector<double> found;
    std::vector<double> right;
    for (const Assessment& result :
         detector.tests.empty() && detector.heldOut ? Results(&*detector.heldOut, 1) : Results(detector.tests)) {
        found.push_back(result.foundAt(threshold).value());
        const auto at = std::ranges::find_if(
            result.thresholds, [&](const ThresholdResult& each) { return each.threshold.value == threshold; });
        if (at != result.thresholds.end()) {
            right.push_back(at->flagsRight.value());
        }
    }
    if (found.empty()) {
        return {};
    }
    const auto range = [](const std::vector<double>& shares) {
        const auto [least, most] = std::ranges::minmax(shares);
        return (shares.size() > 1 ? formatDecimal(100 * least, 0) + "–" : "") + formatPercent(most);
    };
    const Message where(detector.tests.empty() && detector.trainingData.judgedOnCorpus
                            ? translatable("Detector alone, in fictional pairs")
                            : translatable("Detector alone, on letters that were new to it"));
    return right.empty() ? Message("%1: %2 of errors found", where, range(found))
                         : Message("%1: %2 of errors found, %3 of flags right", where, range(found), range(right));
}

} // namespace revprobe
