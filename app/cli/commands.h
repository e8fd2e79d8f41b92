#pragma once

#include "app/cli/console.h"
#include "core/formats/reader.h"
#include "core/research/bench.h"
#include "core/research/evaluate.h"
#include "core/research/experiment.h"
#include "core/research/slurm.h"
#include "core/workflow/check.h"
#include "core/workflow/export/export.h"
#include "core/workflow/training/train.h"

namespace revprobe::cli {

struct SampleArguments {
    int size = 0;
    double precision = 0.5;
    bool byRisk = false;
    std::optional<std::uint64_t> seed;
    bool planOnly = false;
    int rounds = 0;
    bool discard = false;
};

/// Every option of every command, as parsed.
struct Arguments {
    std::string project;
    std::vector<std::string> files;
    bool json = false;
    bool update = false;
    bool retireReviews = false;
    bool preview = false;
    ReadOptions reading;

    std::string model;
    std::string revision;
    std::string features;
    std::string device = "auto";
    std::string precision;
    int threads = 0;
    double memoryGigabytes = 0;
    KeepStates keepStates = KeepStates::Auto;

    std::optional<Shard> shard;
    bool removeParts = false;
    SlurmOptions slurm;

    TrainOptions training;
    std::optional<int> folds;
    std::string detector;
    std::string recordAs;
    std::vector<std::string> vocabularies, removed;

    EvaluateOptions evaluating;
    std::vector<std::string> byKeys;
    bool curves = false;
    std::string grid;
    std::optional<bool> masked; ///< For the grid's feature sets.
    std::vector<std::string> dataSets, models, predictions;
    std::vector<Key> runs;

    std::string document;
    int token = 0;
    int top = 10;

    std::string format;
    std::string output;
    std::optional<float> threshold;
    std::string thresholdName;
    std::vector<std::string> documents;
    std::string report = "clinical";
    bool withSource = false;
    bool withHeads = false;
    bool passages = false;
    bool explanations = false;
    bool keep = false;
    bool upgrade = false;
    bool listFolders = false;

    std::vector<std::string> compared, keptKeys;
    SampleArguments sampling;
    std::optional<int> retentionDays;

    BenchOptions bench;

    RuntimeOptions runtime() const {
        return {parseDevice(device), precision.empty() ? Precision::Auto : parsePrecision(precision), threads,
                static_cast<std::int64_t>(memoryGigabytes * 1e9)};
    }

    ProbeOptions probing() const {
        return {model,     revision,
                features,  precision.empty() ? std::nullopt : std::optional(parsePrecision(precision)),
                runtime(), keepStates};
    }

    TrainOptions trainOptions() const {
        TrainOptions options = training;
        options.featureSet = features;
        options.runtime = runtime();
        return options;
    }

    bool toStandardOutput() const { return output.empty() || output == "-"; }

    CheckOptions checking() const { return {probing(), detector, {vocabularies.begin(), vocabularies.end()}, reading}; }

    /// Its format is empty unless --format or the output file's ending names one. It has no documents.
    ExportOptions exporting() const;
};

using Command = void(const Arguments&, Console&);

Command runImport, runProbe, runExport, runDelete, runInfo;
Command runMerge, runSubmit;
Command runTrain, runScore, runEvaluate, runExplain;
Command runCheck, runServe, runBuildDetector, runVocabulary;
Command runExperiment, runRuns, runFigure, runSetUpCatBoost;
Command runAssess, runCard;
Command runReviews, runMergeReviews, runLearn;
Command runAudit, runSample, runRetention;
Command runTokenize, runFetch, runModels, runBench;

/// How many documents had their labels from a review, and how many as imported. Null if that was not recorded.
Json labelsToJson(const Metrics& metrics);
Json toJson(const Metrics& result);
Json toJson(const Share& share);
Json toJson(const Assessment& assessment);
Json thresholdsToJson(const Assessment& assessment);
/// A flat object, as JSON or as rows.
void printValues(Console& console, const Json& values, bool asJson);
void printMetrics(Console& console, const Metrics& result);
void printTraining(Console& console, const Detector& detector, bool asJson);
void printAttributionCheck(const Arguments& arguments, Console& console);
void printPassageAssessment(const Arguments& arguments, Console& console);
/// Those that --doc names. Throws an Error for an unknown id.
std::vector<Key> chosenDocuments(const Project& project, const Arguments& arguments);
void writeExport(const Project& project, const Arguments& arguments, Console& console);
void writeFigures(const Experiment& experiment, const std::filesystem::path& folder);

/// Parses the command line and runs its command. Returns the exit status.
int run(int argc, char** argv);

} // namespace revprobe::cli
