#include "core/workflow/examples.h"

#include "core/features/feature_sets.h"
#include "core/features/medical_features.h"
#include "core/features/token_labels.h"
#include "core/metrics/splits.h"

#include <algorithm>

namespace revprobe {
namespace {

bool isTestSplit(std::string_view split) {
    return std::ranges::equal(split, std::string_view("test"), {}, [](unsigned char c) { return std::tolower(c); });
}

} // namespace

Run requireRun(const Project& project) {
    const auto run = project.runs().last();
    if (!run) {
        throw Error("%1: nothing is probed yet. Probe the project first.", project.file());
    }
    return *run;
}

std::optional<Example> loadExample(const Project& project, const StoredDocument& document, Key run) {
    auto measurement = project.runs().load(run, document.version, {block::paper});
    if (!measurement) {
        return std::nullopt;
    }
    Example example{std::move(measurement->tokens), std::move(measurement->blocks[block::paper])};
    addMedicalFeatures(example.features, example.tokens, Lexicon::builtIn().tag(document.content.summary));
    example.labels = labelTokens(document.content, example.tokens);
    return example;
}

LabelledSet LabelledSet::load(const Project& project, Key run, const Job& job) {
    LabelledSet set;
    int unprobed = 0;
    const std::vector<Key> keys = project.documents().all();
    for (std::int64_t done = 0; const Key key : keys) {
        job.report({Message("Reading features"), done++, std::ssize(keys)});
        StoredDocument document = project.documents().load(key);
        if (!document.content.labels) {
            continue;
        }
        if (auto example = loadExample(project, document, run)) {
            set.examples.push_back(std::move(*example));
            set.documents.push_back(std::move(document));
        } else {
            ++unprobed;
        }
    }
    if (unprobed > 0) {
        job.warn(Message("Labelled documents that are left out because they are not probed: %1.", unprobed));
    }

    std::vector<const Document*> contents;
    contents.reserve(set.documents.size());
    for (const StoredDocument& document : set.documents) {
        contents.push_back(&document.content);
    }
    const std::vector<int> groups = groupDocuments(contents);
    std::set<int> testGroups;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        set.examples[i].group = groups[i];
        if (isTestSplit(contents[i]->split)) {
            testGroups.insert(groups[i]);
        }
    }
    const bool leavesTraining = std::ranges::any_of(groups, [&](int group) { return !testGroups.contains(group); });
    if (!leavesTraining && !groups.empty()) {
        job.warn(Message("Every labelled pair is in the file's test split, so that split is ignored."));
    }
    for (const int group : groups) {
        set.inTestSplit.push_back(leavesTraining && testGroups.contains(group));
    }
    return set;
}

std::string featureSetFor(const Run& run, const std::string& asked) {
    if (!asked.empty()) {
        return asked;
    }
    return run.featureSet == allFeatureSets ? defaultFeatureSet : run.featureSet;
}

} // namespace revprobe
