#include "core/research/shards.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/measurement_writer.h"

#include <numeric>
#include <queue>

namespace revprobe {
namespace {

namespace fs = std::filesystem;

struct Plan {
    std::vector<SharedSource> sources;
    std::string identity;

    explicit Plan(const Project& project) : sources(project.parts().sources()) {
        Digest digest;
        for (const SharedSource& source : sources) {
            digest.add(source.sha256).add(std::to_string(source.summaryBytes)).add(Blob::of(source.versions).bytes);
        }
        identity = digest.finish();
    }

    std::vector<Key> versionsOf(Shard shard) const {
        std::vector<std::int64_t> costs;
        // A source is read once, and each summary with and without it.
        std::ranges::transform(sources, std::back_inserter(costs),
                               [](const SharedSource& source) { return source.sourceBytes + 2 * source.summaryBytes; });
        std::vector<Key> versions;
        for (std::size_t source = 0; const int chosen : divideEvenly(costs, shard.count)) {
            if (chosen + 1 == shard.index) {
                std::ranges::copy(sources[source].versions, std::back_inserter(versions));
            }
            ++source;
        }
        return versions;
    }
};

std::optional<Scorer> fittingScorer(const Project& project, const ModelIdentity& modelIdentity) {
    auto scorer = Scorer::active(project);
    return scorer && scorer->detector().refusal(modelIdentity).empty() ? std::move(scorer) : std::nullopt;
}

/// Checks the label of one that exists.
Project openPart(const fs::path& file, const PartLabel& wanted) {
    Project part = Project::openOrCreate(file);
    const auto label = part.parts().label();
    if (!label && part.documents().count() > 0) {
        throw Error("%1: this is a project, not a part. Choose another name.", file);
    }
    if (label && (label->index != wanted.index || label->count != wanted.count || label->plan != wanted.plan)) {
        throw Error("%1: the part is of another shard or project, or the project's documents have changed since. "
                    "Merge or delete it first.",
                    file);
    }
    part.parts().setLabel(wanted);
    return part;
}

/// What decides how hidden states that are not kept are condensed.
void copyDetector(const Project& project, const std::optional<Scorer>& scorer, const Project& part) {
    for (const StoredVocabulary& vocabulary : project.vocabularies().all()) {
        part.vocabularies().add(vocabulary.name, vocabulary.terms, project.vocabularies().content(vocabulary.name));
    }
    if (scorer) {
        part.detectors().activate(scorer->stored());
    }
}

struct Part {
    fs::path file;
    PartLabel label;
    std::optional<MeasurementSet> measurementSet;
    int documents = 0;

    explicit Part(fs::path path) : file(std::move(path)) {
        if (!fs::exists(file)) {
            throw Error("%1: no such part.", file);
        }
        const Project project = Project::open(file);
        const auto found = project.parts().label();
        label = found ? *found : throw Error("%1: this is a project, not a part that `probe --shard` wrote.", file);
        measurementSet = project.measurements().last();
        documents = project.documents().count();
    }

    bool isFinished() const { return label.finished && measurementSet; }

    void requireMatch(const Part& other) const {
        if (label.count != other.label.count || label.plan != other.label.plan) {
            throw Error("%1 and %2 do not belong together: they divide other documents, or into another number of "
                        "shards.",
                        file, other.file);
        }
        if (isFinished() && other.isFinished() && setting().text() != other.setting().text()) {
            throw Error("%1 was probed with %2, but %3 with %4.", file, setting(), other.file, other.setting());
        }
    }

    Message setting() const {
        const ModelIdentity& modelIdentity = measurementSet->modelIdentity;
        return Message("the model revision %1 at %2, for the features %3 of version %4", modelIdentity.revision,
                       modelIdentity.precision, measurementSet->featureSet, modelIdentity.features);
    }
};

std::vector<fs::path> usualParts(const Project& project) {
    std::vector<fs::path> files;
    std::error_code none;
    for (const fs::directory_entry& entry : fs::directory_iterator(partsFolderOf(project.file()), none)) {
        if (entry.path().extension() == partExtension) {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        throw Error("%1: there is no part in it. `probe --shard` writes them.", partsFolderOf(project.file()));
    }
    std::ranges::sort(files);
    return files;
}

void requireWhole(const Project& project, const std::vector<Part>& parts) {
    const auto finished = std::ranges::find_if(parts, &Part::isFinished);
    std::map<int, const Part*> byIndex;
    for (const Part& part : parts) {
        part.requireMatch(finished != parts.end() ? *finished : parts.front());
        if (const auto [other, isNew] = byIndex.emplace(part.label.index, &part); !isNew) {
            throw Error("%1 and %2 are both shard %3.", other->second->file, part.file, part.label.index);
        }
        if (part.documents > 0 && project.parts().countShared(part.file) == 0) {
            throw Error("%1: none of its documents is in %2.", part.file, project.file());
        }
    }
    std::string lacking;
    for (int index = 1; index <= parts.front().label.count; ++index) {
        if (!byIndex.contains(index) || !byIndex[index]->isFinished()) {
            lacking += (lacking.empty() ? "" : ", ") + std::to_string(index);
        }
    }
    if (!lacking.empty()) {
        throw Error("Of %1 shards, these are missing or not finished: %2. Nothing was merged.",
                    parts.front().label.count, lacking);
    }
}

} // namespace

fs::path partFileOf(const fs::path& project, Shard shard) {
    return partsFolderOf(project) /
           (std::to_string(shard.index) + "-of-" + std::to_string(shard.count) + partExtension);
}

std::vector<int> divideEvenly(std::span<const std::int64_t> costs, int count) {
    std::vector<std::size_t> order(costs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t item) { return costs[item]; });
    using Load = std::pair<std::int64_t, int>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
    for (int shard = 0; shard < count; ++shard) {
        loads.emplace(0, shard);
    }
    std::vector<int> chosen(costs.size());
    for (const std::size_t item : order) {
        const auto [load, shard] = loads.top();
        loads.pop();
        loads.emplace(load + costs[item], shard);
        chosen[item] = shard;
    }
    return chosen;
}

ProbeResult probeShard(Engine& engine, const Project& project, Shard shard, const fs::path& partFile,
                       ProbeOptions options, const Job& job) {
    ProbeResult result{chooseModel(engine, project, options, job)};
    // The part has no earlier run to go by.
    const ModelRequest model = modelFor(project, options);
    options.featureSet = featureSetFor(project, options);
    options.model = model.name;
    options.revision = model.revision;
    options.precision = parsePrecision(result.modelIdentity.precision);

    const std::optional<Scorer> scorer = fittingScorer(project, result.modelIdentity);
    const SourceIds sources = sourcesOfSet(options.featureSet);
    const MeasurementWriter writer(project, result.modelIdentity, sources, options.keepStates, scorer,
                                   scorer ? std::nullopt : likelyScorer(project, result.modelIdentity, sources));
    std::set<Key> lacking;
    for (const VersionEntry& entry : project.documents().versionsInUse()) {
        if (entry.current && writer.lacks(entry)) {
            lacking.insert(entry.document);
        }
    }

    const Plan plan(project);
    PartLabel label{shard.index, shard.count, plan.identity};
    const Project part = openPart(partFile, label);
    std::map<KeepStates, std::set<Key>> byPolicy;
    part.transaction([&] {
        copyDetector(project, scorer, part);
        for (const Key version : plan.versionsOf(shard)) {
            StoredDocument stored = project.documents().loadVersion(version);
            ++result.alreadyProbed;
            if (lacking.contains(stored.key)) {
                stored.content.id = std::to_string(version);
                const auto known = part.documents().find(stored.content.id);
                // The part's own size must not decide it.
                byPolicy[writer.keepsStates(stored.content.labels.has_value()) ? KeepStates::Always : KeepStates::Never]
                    .insert(known ? *known : part.documents().add(stored.content));
            }
        }
    });
    part.measurements().use(result.modelIdentity, options.featureSet);
    for (auto& [policy, keys] : byPolicy) {
        options.keepStates = policy;
        options.only = std::move(keys);
        const ProbeResult probed = probeProject(engine, part, options, job);
        result.probed += probed.probed;
        result.refused += probed.refused;
    }
    result.alreadyProbed -= result.probed + result.refused;
    label.finished = true;
    part.parts().setLabel(label);
    return result;
}

std::vector<int> unfinishedShards(const Project& project, int count) {
    std::vector<int> shards;
    for (int index = 1; index <= count; ++index) {
        const fs::path file = partFileOf(project.file(), {index, count});
        const bool isBegun = fs::exists(file) && !fs::is_empty(file);
        if (const auto label = isBegun ? Project::open(file).parts().label() : std::nullopt;
            !label || !label->finished) {
            shards.push_back(index);
        }
    }
    return shards;
}

MergeOfParts mergeParts(const Project& project, std::vector<fs::path> files, const Job& job) {
    files = files.empty() ? usualParts(project) : files;
    const std::vector<Part> parts(files.begin(), files.end());
    requireWhole(project, parts);
    const MeasurementSet measurementSet = project.measurements().use(parts.front().measurementSet->modelIdentity,
                                                                     parts.front().measurementSet->featureSet);
    for (std::int64_t done = 0; const Part& part : parts) {
        job.report({Message("Merging"), done++, std::ssize(parts)});
        project.parts().copyMeasurements(measurementSet.key, part.file, part.measurementSet->key);
    }
    MergeOfParts result{measurementSet.modelIdentity, std::move(files),
                        project.measurements().countProbed(measurementSet.key)};
    if (const int lacking = project.documents().count() - result.probed; lacking > 0) {
        job.warn(Message("Documents that are still not probed, which `probe` takes up or names: %1.", lacking));
    }
    if (result.probed > 0 && fittingScorer(project, measurementSet.modelIdentity)) {
        result.scored = scoreProject(project, job).scored;
    }
    return result;
}

} // namespace revprobe
