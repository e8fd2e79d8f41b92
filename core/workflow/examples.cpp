#include "core/workflow/examples.h"

#include "core/features/context_features.h"
#include "core/features/feature_sets.h"
#include "core/features/medical_features.h"
#include "core/features/token_labels.h"
#include "core/features/wording/wording_features.h"
#include "core/metrics/splits.h"
#include "core/workflow/review/labelled.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {

bool isTestSplit(std::string_view split) {
    return std::ranges::equal(split, std::string_view("test"), {}, [](unsigned char c) { return std::tolower(c); });
}

Run requireRun(const Project& project) {
    const auto run = project.runs().last();
    if (!run) {
        throw Error("%1: nothing is probed yet. Probe the project first.", project.file());
    }
    return *run;
}

Message missingScope(const Project& project, const Run& run, const std::string& featureSet) {
    if (scopeOf(featureSet) <= run.scope) {
        return {};
    }
    return Message("%1: the pairs were probed for the paper's features only. Probe again with the feature set %2.",
                   project.file(), featureSet);
}

Example makeExample(const Document& document, Measurement measurement, Scope scope, const Lexicon& lexicon) {
    Example example{std::move(measurement.tokens), std::move(measurement.blocks[block::paper])};
    example.document = std::make_shared<Document>(document);
    example.labels = labelTokens(document, example.tokens);
    addMedicalFeatures(example.features, example.tokens, lexicon.tag(document.summary));
    if (scope == Scope::Grounded) {
        example.groups = TokenGroups(document.summary, example.tokens);
        example.features.append(measurement.blocks[block::grounded]);
        addWordingFeatures(example.features, example.tokens, document, lexicon);
        addContextFeatures(example.features, example.groups);
    }
    if (!measurement.wide.empty()) {
        example.loadWide = [wide = std::make_shared<WideBlocks>(std::move(measurement.wide))](const std::string& name) {
            return wide->at(name);
        };
    }
    return example;
}

std::optional<Example> loadExample(const Project& project, const StoredDocument& document, Key run, Scope scope,
                                   const Lexicon& lexicon) {
    const RunStore runs = project.runs();
    std::vector<std::string> blocks{block::paper};
    if (scope == Scope::Grounded) {
        if (!runs.hasBlock(run, document.version, block::grounded)) {
            return std::nullopt;
        }
        blocks.emplace_back(block::grounded);
    }
    auto measurement = runs.load(run, document.version, blocks);
    if (!measurement) {
        return std::nullopt;
    }
    Example example = makeExample(document.content, std::move(*measurement), scope, lexicon);
    if (scope == Scope::Grounded && runs.hasWide(run, document.version)) {
        example.loadWide = [runs, run, version = document.version, rows = example.tokens.size()](
                               const std::string& name) { return runs.loadWide(run, version, name, rows); };
    }
    return example;
}

std::optional<Example> loadExample(const Project& project, const StoredDocument& document, Key run) {
    return loadExample(project, document, run, Scope::Paper, lexiconOf(project));
}

LabelledSet LabelledSet::load(const Project& project, Key run, const Job& job) {
    LabelledSet set;
    set.add({project, run, project.documents().all()}, Scope::Paper, lexiconOf(project), job);
    set.assignGroups(job);
    return set;
}

void LabelledSet::add(const Origin& origin, Scope scope, const Lexicon& lexicon, const Job& job) {
    int unprobed = 0;
    for (std::int64_t done = 0; const Key key : origin.documents) {
        job.report({Message("Reading features"), done++, std::ssize(origin.documents)});
        LabelledDocument labelled = LabelledDocument::load(origin.project, key);
        StoredDocument& document = labelled.document;
        if (!document.content.labels) {
            continue;
        }
        auto example = loadExample(origin.project, document, origin.run, scope, lexicon);
        if (example && (scope == Scope::Paper || example->loadWide)) {
            if (!labelled.unsure.empty()) {
                example = withTokens(*example, labelled.sureTokens(example->tokens));
            }
            if (example->tokens.empty()) {
                continue;
            }
            example->borrowed = origin.borrowed;
            examples.push_back(std::move(*example));
            documents.push_back(std::move(document));
        } else {
            ++unprobed;
        }
    }
    leftOut += unprobed;
    if (unprobed > 0) {
        job.warn(scope == Scope::Paper
                     ? Message("Labelled documents that are left out because they are not probed: %1.", unprobed)
                     : Message("Labelled documents that are left out because they are not probed, or their hidden "
                               "states were not kept: %1. Probing again adds them.",
                               unprobed));
    }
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

std::string featureSetFor(const Run& run, const std::string& asked) {
    if (!asked.empty()) {
        return asked;
    }
    if (run.featureSet != allFeatureSets) {
        return run.featureSet;
    }
    return run.scope == Scope::Grounded ? defaultFeatureSet : largestPaperSet;
}

} // namespace revprobe
