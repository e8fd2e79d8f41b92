#include "core/workflow/examples.h"

#include "core/document/leakage_keys.h"
#include "core/evaluation/splits.h"
#include "core/evidence/evidence_source.h"
#include "core/evidence/feature_sets.h"
#include "core/nn/hardware.h"
#include "core/workflow/labelled.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>
#include <numeric>

namespace revprobe {
namespace {

/// About what an example takes while a detector trains, with its share of the classifier's own copies.
std::int64_t trainingBytes(const Example& example, bool withStates, std::size_t trainedColumns) {
    constexpr std::size_t bytesOfName = 160;
    constexpr std::size_t bytesOfTrainedValue = 16;
    // The heads take each labelled token and six others, with four rows of hidden states a byte a value.
    constexpr std::size_t bytesOfProbedToken = 12'000;
    const std::size_t tokens = example.tokens.size();
    const std::size_t columns = example.features.names().size();
    const std::size_t probed = withStates ? std::min<std::size_t>(tokens, 8UL * example.positives()) : 0;
    return static_cast<std::int64_t>(example.features.values().capacity() * sizeof(float) + columns * bytesOfName +
                                     2 * (example.document->source.size() + example.document->summary.size()) +
                                     tokens * (trainedColumns > 0 ? trainedColumns : columns) * bytesOfTrainedValue +
                                     probed * bytesOfProbedToken);
}

} // namespace

FeatureTable paperFeaturesOf(const Project& project, const StoredDocument& document, Key measurementSet) {
    SourceIds sources = sourcesOfSet(largestPaperSet);
    if (project.measurements().hasBlocks(measurementSet, document.version, {block::masked})) {
        sources.insert(source_id::masked);
    }
    auto example = loadExample(project, document, measurementSet, sources, lexiconOf(project));
    return example ? std::move(example->features) : FeatureTable();
}

bool isTestSplit(std::string_view split) {
    return std::ranges::equal(split, std::string_view("test"), {}, [](unsigned char c) { return std::tolower(c); });
}

MeasurementSet requireMeasurements(const Project& project) {
    const auto measurementSet = project.measurements().last();
    if (!measurementSet) {
        throw Error("%1: nothing is probed yet. Probe the project first.", project.file());
    }
    return *measurementSet;
}

bool hasSources(const MeasurementSet& measurementSet, const SourceIds& sources) {
    return std::ranges::all_of(modelBlocksOf(sources), [&](const std::string& block) {
        // A set with no document yet lacks nothing that the paper's method needs.
        return measurementSet.blocks.contains(block) || (block == block::paper && measurementSet.blocks.empty());
    });
}

Message missingSources(const Project& project, const MeasurementSet& measurementSet, const std::string& featureSet) {
    if (hasSources(measurementSet, sourcesOfSet(featureSet))) {
        return {};
    }
    return Message("%1: the pairs were probed for other features. Probe again with the feature set %2.", project.file(),
                   featureSet);
}

std::optional<Example> loadExample(const Project& project, const StoredDocument& document, Key measurementSet,
                                   const SourceIds& sources, const Lexicon& lexicon) {
    const MeasurementStore store = project.measurements();
    const Key version = document.version;
    const std::vector<std::string> blocks = modelBlocksOf(sources);
    if (!store.hasBlocks(measurementSet, version, blocks)) {
        return std::nullopt;
    }
    Example example =
        Example::of(document.content, store.load(measurementSet, version, blocks).value(), sources, lexicon);
    if (store.hasStates(measurementSet, version, stateTablesOf(sources))) {
        example.loadStates = [=, rows = example.tokens.size()](const std::string& name) {
            return store.loadStates(measurementSet, version, name, rows);
        };
    }
    return example;
}

LabelledSet LabelledSet::load(const Project& project, Key measurementSet, const Job& job, bool masked) {
    LabelledSet set;
    set.add({project, measurementSet, project.documents().all()},
            sourcesOfSet(masked ? maskedSet(largestPaperSet) : largestPaperSet), lexiconOf(project), job);
    set.assignGroups(job);
    return set;
}

void LabelledSet::add(const Origin& origin, const SourceIds& sources, const Lexicon& lexicon, const Job& job) {
    const bool withStates = !stateTablesOf(sources).empty();
    const auto bytesOf = [&](const Example& example) {
        return trainingBytes(example, withStates, origin.trainedColumns);
    };
    const auto total = [&] {
        return std::transform_reduce(examples.begin(), examples.end(), std::int64_t{0}, std::plus(), bytesOf);
    };
    const std::int64_t free = detectHardware(false).memory / 5 * 4;
    const std::int64_t room = origin.memoryLimit > 0 ? std::min(origin.memoryLimit, free) : free;
    const std::size_t first = examples.size();
    std::int64_t bytes = total();
    std::uint64_t cutOff = UINT64_MAX;
    int offered = 0;
    int unprobed = 0;
    int uncheckable = 0;
    for (std::int64_t done = 0; const Key key : origin.documents) {
        job.report({Message("Reading features"), done++, std::ssize(origin.documents)});
        LabelledDocument labelled = LabelledDocument::load(origin.project, key);
        StoredDocument& document = labelled.document;
        if (!document.content.labels) {
            continue;
        }
        if (document.alerts.preventChecking()) {
            ++uncheckable;
            continue;
        }
        if (LeakageKeys(document.content).source > cutOff) {
            ++offered;
            continue;
        }
        auto example = loadExample(origin.project, document, origin.measurementSet, sources, lexicon);
        if (example && (!withStates || example->loadStates)) {
            if (!labelled.unsure.empty()) {
                example = example->withTokens(labelled.sureTokens(example->tokens));
            }
            if (example->tokens.empty()) {
                continue;
            }
            example->fromCorpus = origin.fromCorpus;
            example->reviewed = labelled.reviewed;
            ++offered;
            bytes += bytesOf(*example);
            examples.push_back(std::move(*example));
            documents.push_back(std::move(document));
        } else {
            ++unprobed;
        }
        while (bytes > room && examples.size() > first + 1) {
            cutOff = cutOff / 10 * 9;
            dropSources(first, cutOff);
            bytes = total();
        }
    }
    if (const std::size_t kept = examples.size() - first; kept < offered) {
        job.warn(Message("Training on all %1 labelled documents would take more than the %2 of memory that there is, "
                         "so %3 of them are used, chosen at random by source.",
                         offered, formatBytes(room), kept));
    }
    if (uncheckable > 0) {
        job.warn(Message("Labelled documents that are left out because they have no source or are not in English: %1.",
                         uncheckable));
    }
    leftOut += unprobed;
    if (unprobed > 0) {
        job.warn(!withStates
                     ? Message("Labelled documents that are left out because they are not probed: %1.", unprobed)
                     : Message("Labelled documents that are left out because they are not probed, or their hidden "
                               "states were not kept: %1. Probing again adds them.",
                               unprobed));
    }
}

void LabelledSet::dropSources(std::size_t first, std::uint64_t cutOff) {
    const auto isDropped = [&](const Document& document) { return LeakageKeys(document).source > cutOff; };
    const auto from = static_cast<std::ptrdiff_t>(first);
    examples.erase(std::remove_if(examples.begin() + from, examples.end(),
                                  [&](const Example& example) { return isDropped(*example.document); }),
                   examples.end());
    documents.erase(std::remove_if(documents.begin() + from, documents.end(),
                                   [&](const StoredDocument& stored) { return isDropped(stored.content); }),
                    documents.end());
}

void LabelledSet::assignGroups(const Job& job) {
    std::vector<const Document*> contents;
    contents.reserve(documents.size());
    for (const StoredDocument& document : documents) {
        contents.push_back(&document.content);
    }
    const std::vector<int> groups = groupDocuments(contents);
    std::set<int> testGroups;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        examples[i].group = groups[i];
        if (isTestSplit(contents[i]->split)) {
            testGroups.insert(groups[i]);
        }
    }
    const bool leavesTraining = std::ranges::any_of(groups, [&](int group) { return !testGroups.contains(group); });
    if (!leavesTraining && !groups.empty()) {
        job.warn(Message("Every labelled pair is in the file's test split, so that split is ignored."));
    }
    inTestSplit.clear();
    for (const int group : groups) {
        inTestSplit.push_back(leavesTraining && testGroups.contains(group));
    }
}

std::string featureSetFor(const MeasurementSet& measurementSet, const std::string& asked) {
    if (!asked.empty()) {
        return asked;
    }
    if (measurementSet.featureSet != allFeatureSets) {
        return measurementSet.featureSet;
    }
    return hasSources(measurementSet, sourcesOfSet(defaultFeatureSet)) ? defaultFeatureSet : largestPaperSet;
}

} // namespace revprobe
