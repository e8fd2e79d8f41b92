#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/formats/native_format.h"
#include "core/text/offsets.h"
#include "core/workflow/documents/deletion.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/scorer.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace revprobe::cli {

namespace {

/// The first pairs of each file, as they would be imported.
void previewImport(const Arguments& arguments, Console& console) {
    constexpr std::size_t shown = 3;

    const auto start = [](std::string_view whole) {
        constexpr int longest = 100;
        const TextOffsets text(whole);
        return Json(text.slice({0, std::min(longest, text.size())})).dump() + (text.size() > longest ? "…" : "");
    };
    Json files = Json::array();
    for (const std::string& file : arguments.files) {
        const auto [records, format, skipped, pairs, emptyLabels] =
            previewPairs(file, shown, arguments.reading, console.job());
        files.push_back({{"file", file}, {"format", format}, {"pairs", pairs}, {"skipped", skipped}});
        if (!arguments.json) {
            console.out() << file << ": " << format << ", pairs: " << pairs << '\n';
        }
        for (const auto& [document, line, hasMadeUpId] : records) {
            files.back()["first"].push_back(Json::parse(toNativeLine(document, nullptr)));
            if (arguments.json) {
                continue;
            }
            console.out() << '\n';
            console.printRow("id", start(document.id));
            console.printRow("source", start(document.source));
            for (const SourcePart& part : document.sourceParts) {
                console.printRow("", start(part.caption()));
            }
            console.printRow("summary", start(document.summary));
            console.printRow("labels", document.labels ? std::to_string(document.labels->size()) : "not annotated");
            for (const Label& label : document.labels.value_or(std::vector<Label>())) {
                console.printRow("", start(TextOffsets(document.summary).slice(label.span)) + " " + label.type);
            }
        }
    }
    if (arguments.json) {
        console.print(files);
    }
}

ImportResult importAsking(const Arguments& arguments, Console& console) {
    const auto import = [&](OnConflict onConflict) {
        return importPairs(arguments.project, {arguments.files.begin(), arguments.files.end()}, onConflict,
                           console.job(), arguments.reading);
    };
    if (arguments.retireReviews) {
        return import(OnConflict::UpdateAndRetire);
    }
    try {
        return import(arguments.update ? OnConflict::Update : OnConflict::Refuse);
    } catch (const ImportConflict& conflict) {
        throw Error("%1 Give the pair another id, or replace the project's with --update.", conflict.message());
    } catch (const ReviewsAtStake& stake) {
        if (!console.ask(Message("%1\nRetire them, and import?", stake.message()))) {
            throw Error("%1 To go ahead, add --retire-reviews.", stake.message());
        }
    }
    return import(OnConflict::UpdateAndRetire);
}

} // namespace

void runImport(const Arguments& arguments, Console& console) {
    if (arguments.preview) {
        previewImport(arguments, console);
        return;
    }
    const ImportResult result = importAsking(arguments, console);
    if (arguments.json) {
        console.print({{"added", result.added},
                       {"updated", result.updated},
                       {"unchanged", result.unchanged},
                       {"skipped", result.skipped},
                       {"retired_reviews", result.retiredReviews}});
    } else {
        console.out() << "Pairs added: " << result.added << ", updated: " << result.updated
                      << ", already there: " << result.unchanged
                      << (result.skipped > 0 ? ", bad and left out: " + std::to_string(result.skipped) : "")
                      << (result.retiredReviews > 0 ? ", reviews retired: " + std::to_string(result.retiredReviews)
                                                    : "")
                      << '\n';
    }
}

void runProbe(const Arguments& arguments, Console& console) {
    Engine engine;
    const Project project = Project::open(arguments.project);
    std::filesystem::path part = arguments.output;
    if (arguments.shard && part.empty()) {
        part = partFileOf(project.file(), *arguments.shard);
        createFolder(part.parent_path());
    }
    const ProbeResult result =
        arguments.shard ? probeShard(engine, project, *arguments.shard, part, arguments.probing(), console.job())
                        : probeProject(engine, project, arguments.probing(), console.job());
    if (arguments.json) {
        console.print({{"probed", result.probed},
                       {"already_probed", result.alreadyProbed},
                       {"refused", result.refused},
                       {"model", result.modelIdentity.model},
                       {"revision", result.modelIdentity.revision},
                       {"precision", result.modelIdentity.precision}});
    } else {
        console.out() << "Pairs probed: " << result.probed << ", already up to date: " << result.alreadyProbed << " ("
                      << result.modelIdentity.model << ", " << result.modelIdentity.precision << ")\n";
    }
    if (result.refused > 0) {
        throw Error("Pairs that could not be probed: %1. The others are saved.", result.refused);
    }
}

std::vector<Key> chosenDocuments(const Project& project, const Arguments& arguments) {
    std::vector<Key> keys;
    for (const std::string& id : arguments.documents) {
        const auto key = project.documents().find(id);
        keys.push_back(key ? *key : throw Error("%1: no document has the id \"%2\".", project.file(), id));
    }
    return keys;
}

void runDelete(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    const std::vector<Key> keys = chosenDocuments(project, arguments);
    const Deletion deletion = deleteDocuments(project, {keys.begin(), keys.end()}, console.job());
    if (arguments.json) {
        Json remains = Json::array();
        std::ranges::for_each(deletion.remains, [&](const Message& each) { remains.push_back(each.text()); });
        console.print({{"deleted", deletion.documents}, {"runs_deleted", deletion.runs}, {"remains", remains}});
    } else {
        console.out() << "Documents deleted: " << deletion.documents
                      << ", runs of experiments with them: " << deletion.runs << '\n';
    }
    if (!deletion.finished) {
        throw Error("The deletion is not finished.");
    }
}

void runInfo(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    const auto measurementSet = project.measurements().last();
    const auto scorer = Scorer::active(project);
    Json info{{"documents", project.documents().count()},
              {"annotated", project.documents().countAnnotated()},
              {"probed", measurementSet ? project.measurements().countProbed(measurementSet->key) : 0},
              {"windowed", measurementSet ? project.measurements().countWindowed(measurementSet->key) : 0},
              {"scored", project.detectors().countScored()},
              {"format_version", project.formatVersion()}};
    if (measurementSet) {
        info.update({{"model", measurementSet->modelIdentity.model},
                     {"revision", measurementSet->modelIdentity.revision},
                     {"precision", measurementSet->modelIdentity.precision},
                     {"features", measurementSet->featureSet}});
    }
    const std::vector<Tombstone> tombstones = project.erasure().tombstones();
    if (const auto unfinished = std::ranges::count(tombstones, false, &Tombstone::finished); unfinished > 0) {
        console.job().warn(Message("Documents whose deletion is not finished: %1. `delete` says why.", unfinished));
    }
    if (arguments.json) {
        for (const auto& [id, time, finished] : tombstones) {
            info[finished ? "deleted" : "being_deleted"].push_back({{"id", id}, {"time", time}});
        }
        if (scorer) {
            const Detector& detector = scorer->detector();
            info["detector"] = {{"model", detector.modelIdentity.model},
                                {"features", detector.featureSet},
                                {"threshold", scorer->threshold()},
                                {"out_of_fold", toJson(detector.outOfFold)},
                                {"thresholds", thresholdsToJson(detector.heldOut.value_or(Assessment()))}};
        }
        console.print(info);
        return;
    }
    for (const auto& [key, value] : info.items()) {
        console.printRow(key, value.is_string() ? value.get<std::string>() : value.dump());
    }
    console.printRow("detector", scorer
                                     ? scorer->detector().featureSet + " on " + scorer->detector().modelIdentity.model +
                                           ", threshold " + decimal(scorer->threshold())
                                     : "none");
}

} // namespace revprobe::cli
