#include "app/cli/commands.h"
#include "app/cli/shell_help.h"
#include "core/baselines/catalogue.h"
#include "core/corpus/import/roles.h"
#include "core/features/feature_sets.h"
#include "core/model/known_models.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace revprobe::cli {
namespace {

constexpr int exitFailed = 1;
constexpr int exitWrongUsage = 2;
constexpr const char* vocabularyHelp = "UMLS's MRCONSO.RRF, MedDRA, OBO, TSV, or entities that scispaCy tagged";

class Parser {
public:
    Parser() : app_("Finds the words of a clinical summary that its source note does not support.", "revprobe-cli") {
        app_.set_version_flag("--version", REVPROBE_VERSION);
        app_.require_subcommand(0, 1);
        addOffline(&app_);
        addCheck();
        addProjectCommands();
        addDetectorCommands();
        addResearchCommands();
        addCorpusAndCardCommands();
        addReviewCommands();
        addModelCommands();
        app_.add_flag_callback("--man-page", [this] { printAndEnd(manualPage(app_)); }, "Print the manual page");
        app_.add_flag_callback(
            "--completion", [this] { printAndEnd(bashCompletion(app_)); }, "Print bash's completion");
    }

    CLI::App& app() { return app_; }
    const Arguments& arguments() const { return arguments_; }
    Command* chosen() const { return chosen_; }

private:
    CLI::App* command(const char* name, const char* description, Command* run) {
        return addOffline(app_.add_subcommand(name, description))->callback([this, run] { chosen_ = run; });
    }

    static void printAndEnd(const std::string& text) {
        std::cout << text;
        throw CLI::Success();
    }

    static CLI::App* addOffline(CLI::App* command) {
        command->add_flag_callback("--offline", forbidDownloads, "Never download anything");
        return command;
    }

    CLI::App* projectCommand(const char* name, const char* description, Command* run) {
        CLI::App* added = command(name, description, run);
        added->add_option("PROJECT", arguments_.project, "The project file")->required();
        addJson(added);
        return added;
    }

    void addJson(CLI::App* command) { command->add_flag("--json", arguments_.json, "Print one JSON value"); }

    void addPairs(CLI::App* command) {
        ReadOptions& reading = arguments_.reading;
        command->add_option("FILE", arguments_.files, "Pairs as JSON, XML, CSV or xlsx, or a folder of them")
            ->required();
        for (std::size_t role = 0; role < roleNames.size(); ++role) {
            command->add_option_function<std::string>(
                std::string("--") + roleNames[role] + "-column",
                [&reading, role](const std::string& name) { reading.columns[static_cast<Role>(role)] = name; },
                "Its header in a table, or its key in JSON [a usual one]");
        }
        command->add_option("--sheet", reading.sheet, "Of a workbook [the one that holds pairs]");
        command->add_flag("--skip-bad", reading.skipBad, "Name the bad records in warnings, and take the rest");
    }

    void addFeatures(CLI::App* command, bool orAll) {
        std::vector<std::string> sets = featureSetNames();
        if (orAll) {
            sets.emplace_back(allFeatureSets);
        }
        command->add_option("--features", arguments_.features, "The feature set [the last run's]")
            ->check(CLI::IsMember(sets));
    }

    void addModel(CLI::App* command, const std::string& fallback) {
        command->add_option("--model", arguments_.model,
                            "A Hugging Face id, a name from `models`, or a folder [" + fallback + "]");
    }

    void addProbing(CLI::App* command, const std::string& fallback) {
        addModel(command, fallback);
        command->add_option("--revision", arguments_.revision, "The model's commit on the hub");
        addEngine(command);
    }

    void addEngine(CLI::App* command) {
        addDevice(command);
        command
            ->add_option("--precision", arguments_.precision,
                         "auto: bfloat16 on a GPU; on a CPU, int8 from a billion weights, else float32")
            ->check(CLI::IsMember({"auto", "float32", "bfloat16", "int8"}));
    }

    void addDevice(CLI::App* command) {
        command->add_option("--device", arguments_.device, "Where the model runs")
            ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
        command->add_option("--threads", arguments_.threads, "CPU threads [one a core]")->check(CLI::Range(1, 1024));
        command
            ->add_option("--memory", arguments_.memoryGigabytes,
                         "Gigabytes to use on each device; beyond that, layers are read from disk and training takes "
                         "a share of the pairs [what is free]")
            ->check(CLI::Range(0.01, 1e6));
    }

    void addTraining(CLI::App* command) {
        addFeatures(command, false);
        command->add_option("--classifier", arguments_.training.classifier, "catboost needs `setup-catboost` first")
            ->check(CLI::IsMember(classifierNames()))
            ->capture_default_str();
        command->add_option("--seed", arguments_.training.seed, "Decides the folds and the trees' sampling")
            ->check(CLI::NonNegativeNumber)
            ->capture_default_str();
        command->add_flag("--tune", arguments_.training.tune,
                          "Choose among the paper's four settings by out-of-fold AUPRC");
    }

    void addCorpusPairs(CLI::App* command) {
        command
            ->add_option("--corpus-pairs", arguments_.training.corpusPairs,
                         "Use only about so many pairs of the built-in corpus [all]")
            ->check(CLI::PositiveNumber);
    }

    void addCorpus(CLI::App* command) {
        command->add_flag("--with-corpus", arguments_.training.withCorpus,
                          "Also train on the built-in corpus, which is probed once for each model");
        addCorpusPairs(command);
        addDevice(command);
    }

    void addOutput(CLI::App* command) {
        command->add_option("-o,--output", arguments_.output, "The file to write [standard output]");
        std::vector<std::string> names;
        names.reserve(thresholdKinds.size());
        for (const ThresholdKind& kind : thresholdKinds) {
            names.emplace_back(kind.key);
        }
        const auto choose = [names, this](const std::string& text) {
            if (std::ranges::count(names, text) > 0) {
                arguments_.thresholdName = text;
            } else {
                arguments_.threshold = std::stof(text);
            }
        };
        command
            ->add_option_function<std::string>("--threshold", choose,
                                               "The least score that is flagged [the project's, else balanced]")
            ->check(CLI::IsMember(names) | CLI::Range(0.0, 1.0));
    }

    CLI::Option* addFormat(CLI::App* command, const char* help) {
        std::vector<std::string> formats = exportFormats();
        formats.insert(formats.end(), {"html", "pdf"});
        CLI::Option* format = command->add_option("--format", arguments_.format, help)->check(CLI::IsMember(formats));
        command->add_option("--report", arguments_.report, "For html and pdf")
            ->check(CLI::IsMember({"clinical", "research"}))
            ->capture_default_str();
        command->add_flag("--with-source", arguments_.withSource, "Put the source notes into the report");
        return format;
    }

    void addReviewCommands() {
        projectCommand("reviews", "Count the sign-offs, and give the reviewers' agreement", runReviews);
        projectCommand("merge-reviews", "Add the decisions of other reviewers' copies of the project", runMergeReviews)
            ->add_option("COPY", arguments_.files, "Their project files")
            ->required();
        CLI::App* learn =
            projectCommand("learn", "Learn from the signed-off reviews, and compare before and after", runLearn);
        learn->add_flag("--keep", arguments_.keep, "Make the new detector the project's, and score with it");
        learn->add_option("--save", arguments_.detector, "Write the new detector to this file");
        addCorpus(learn);
    }

    void addCheck() {
        CLI::App* check = command("check", "Flag the summaries of a file with the built-in detector", runCheck);
        addPairs(check);
        addOutput(check);
        addFormat(check, "What to write [jsonl]");
        check->add_option("--detector", arguments_.detector, "A detector file [the built-in one for the model]");
        check->add_option("--vocabulary", arguments_.vocabularies, vocabularyHelp)->allow_extra_args(false);
        addProbing(check, std::string("the detector's, else ") + defaultModel);
    }

    void addCorpusAndCardCommands() {
        CLI::App* build =
            command("build-detector", "Train a model's built-in detector on the built-in corpus", runBuildDetector);
        addProbing(build, defaultModel);
        addTraining(build);
        addCorpusPairs(build);
        build->add_option("--save", arguments_.detector, "Write the detector to this file instead");
        addJson(build);

        CLI::App* assess = projectCommand("assess", "Test a finished detector on the labelled pairs", runAssess);
        CLI::Option* file = assess->add_option("--detector", arguments_.detector,
                                               "A detector file [the project's, else the built-in one]");
        assess->add_option("--record", arguments_.recordAs, "Add the result to that file's card, under this name")
            ->needs(file);
        assess
            ->add_flag("--passages", arguments_.passages,
                       "Test the source passages instead, on the pairs that have twins")
            ->excludes(file);

        CLI::App* card = command("card", "Say what a detector learned from, how it did and what it misses", runCard);
        card->add_option("PROJECT", arguments_.project, "The project whose detector to describe");
        card->add_option("--detector", arguments_.detector, "A detector file");
        addModel(card, defaultModel);
        addJson(card);
    }

    void addMeasuring(CLI::App* command) {
        addProbing(command, std::string("the last run's, else ") + defaultModel);
        addFeatures(command, true);
        const std::map<std::string, KeepStates> policies{
            {"auto", KeepStates::Auto}, {"always", KeepStates::Always}, {"never", KeepStates::Never}};
        command
            ->add_option_function<std::string>(
                "--keep-states", [=, this](const std::string& name) { arguments_.keepStates = policies.at(name); },
                "Hidden states, for training or another detector. auto: of labelled pairs, and all up to 200 pairs")
            ->check(CLI::IsMember(policies));
    }

    void addProbeCommands() {
        constexpr int mostShards = 100'000;
        CLI::App* probe = projectCommand("probe", "Run the model over the pairs that are missing or stale", runProbe);
        addMeasuring(probe);
        const auto choose = [this](const std::pair<int, int>& shard) {
            if (shard.first < 1 || shard.first > shard.second || shard.second > mostShards) {
                throw CLI::ValidationError("--shard", "I/N needs an I from 1 to N, and N at most 100000");
            }
            arguments_.shard = {shard.first, shard.second};
        };
        CLI::Option* shard = probe
                                 ->add_option_function<std::pair<int, int>>(
                                     "--shard", choose, "Probe the Ith of N even shares, from 1, into a part file")
                                 ->delimiter('/')
                                 ->type_name("I/N");
        probe->add_option("-o,--output", arguments_.output, "The part file [in the folder PROJECT.parts]")
            ->needs(shard);

        CLI::App* merge = projectCommand("merge", "Add the parts that `probe --shard` wrote", runMerge);
        merge->add_option("PART", arguments_.files, "All the parts [those in the folder PROJECT.parts]");
        merge->add_flag("--remove", arguments_.removeParts, "Delete the parts once they are merged");

        CLI::App* submit = projectCommand("submit", "Probe the unfinished shards on Slurm, then merge", runSubmit);
        submit->add_option("--shards", arguments_.slurm.shards, "How many in all")
            ->required()
            ->check(CLI::Range(1, mostShards));
        submit->add_option("--sbatch", arguments_.slurm.forBoth, "An option for both jobs, as in --sbatch=--account=a")
            ->allow_extra_args(false);
        submit
            ->add_option("--shard-sbatch", arguments_.slurm.forShards,
                         "An option for the shards only, as in --shard-sbatch=--gpus=1")
            ->allow_extra_args(false);
        addMeasuring(submit);
    }

    void addProjectCommands() {
        CLI::App* import = projectCommand("import", "Add pairs to a project, and create it if need be", runImport);
        addPairs(import);
        import->add_flag("--preview", arguments_.preview, "Show the first pairs as they are read, and import nothing");
        import->add_flag("--update", arguments_.update, "Let a changed pair replace the one with its id");

        addProbeCommands();

        CLI::App* exporting = command("export", "Write a report, the pairs with their flags, or a table", runExport);
        exporting->add_option("PROJECT", arguments_.project, "The project file")->required();
        addFormat(exporting, "What to write")->required();
        exporting->add_option("--doc", arguments_.documents, "Only the document with this id; may be repeated")
            ->allow_extra_args(false);
        addOutput(exporting);
        addFeatures(exporting, true);

        projectCommand("delete", "Purge documents from the project's file, for good", runDelete)
            ->add_option("--doc", arguments_.documents, "A document's id; may be repeated")
            ->allow_extra_args(false);

        projectCommand("info", "Say what a project holds", runInfo);

        CLI::App* vocabulary =
            projectCommand("vocabulary", "List, add or remove a project's medical vocabularies", runVocabulary);
        vocabulary->add_option("--add", arguments_.vocabularies, vocabularyHelp)->allow_extra_args(false);
        vocabulary->add_option("--remove", arguments_.removed, "A vocabulary's name")->allow_extra_args(false);
    }

    void addDetectorCommands() {
        CLI::App* train =
            projectCommand("train", "Train a detector on the labelled pairs, and score with it", runTrain);
        addTraining(train);
        addCorpus(train);
        train->add_option("--save", arguments_.detector, "Also write the detector to this file");

        CLI::App* score = projectCommand("score", "Score the probed pairs", runScore);
        addDevice(score);
        score->add_option(
            "--detector", arguments_.detector,
            "A detector file, which becomes the project's [the last one trained or chosen, else the built-in one]");

        CLI::App* explain = projectCommand("explain", "Break a token's score into SHAP values", runExplain);
        explain->add_option("--doc", arguments_.document, "The document's id")->required();
        explain->add_option("--token", arguments_.token, "The token's number in the summary, from 0")
            ->required()
            ->check(CLI::NonNegativeNumber);
        explain->add_option("--top", arguments_.top, "How many features to list; JSON has them all")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
    }

    void addBreakdown(CLI::App* command) {
        command->add_option("--by", arguments_.byKeys, "Also give the results for each value of this metadata key")
            ->allow_extra_args(false);
        command->add_flag("--curves", arguments_.curves, "Add the precision-recall, ROC and calibration curves")
            ->needs("--json");
    }

    CLI::Option* addProtocol(CLI::App* command) {
        command
            ->add_option("--sampling-pairs", arguments_.evaluating.samplingPairs,
                         "Run the slow baselines on so many pairs only [all]")
            ->check(CLI::Range(2, INT32_MAX));
        return command->add_flag("--authors-protocol", arguments_.evaluating.authorsProtocol,
                                 "Split by pair and tune on the test pairs, as the paper did. Optimistic");
    }

    void addBaselines(CLI::App* command) {
        const auto choose = [&keys = arguments_.evaluating.baselines](const std::string& name) {
            try {
                std::ranges::copy_if(baselinesNamed(name), std::back_inserter(keys),
                                     [&](const std::string& key) { return std::ranges::count(keys, key) == 0; });
            } catch (const Error& error) {
                throw CLI::ValidationError(error.what());
            }
        };
        // A flag, so that it never takes the project's name for its value.
        command->add_flag("--baselines{cheap}")
            ->description("Also test the five cheap baselines; with =all, the three that sample too; or =NAME,NAME")
            ->delimiter(',')
            ->each(choose);
    }

    void addResearchCommands() {
        CLI::App* evaluate =
            projectCommand("evaluate", "Train and test on separate sources; the detector stays", runEvaluate);
        CLI::Option* folds =
            evaluate
                ->add_option("--folds", arguments_.folds,
                             "Cross-validate [hold out the file's test split, else 20% of the sources]")
                ->check(CLI::Range(2, 1000));
        addTraining(evaluate);
        addCorpus(evaluate);
        addBaselines(evaluate);
        addProtocol(evaluate)->excludes(folds);
        addBreakdown(evaluate);

        CLI::App* experiment = projectCommand(
            "experiment", "Run a grid of models, features and methods, and write the paper's tables", runExperiment);
        experiment->add_option("GRID", arguments_.grid, "A JSON file, or `paper` for the paper's grid")->required();
        experiment->add_option("-o,--output", arguments_.output, "The folder for tables and figures [PROJECT-results]");
        experiment->add_option("--data", arguments_.dataSets, "[NAME=]FILE, in place of the grid's; may be repeated")
            ->allow_extra_args(false);
        experiment->add_option("--model", arguments_.models, "In place of the grid's; may be repeated")
            ->allow_extra_args(false);
        addProtocol(experiment);
        addEngine(experiment);

        CLI::App* runs = projectCommand("runs", "List the experiments' runs, show one, or compare two", runRuns);
        runs->add_option("RUN", arguments_.trials, "One run's number, or two")->expected(0, 2);
        addBreakdown(runs);

        command("setup-catboost", "Download CatBoost into a Python environment of its own", runSetUpCatBoost);
    }

    void addModelCommands() {
        addModel(command("tokenize", "Print the token ids and offsets of the text on standard input", runTokenize),
                 defaultModel);

        CLI::App* fetch = command("fetch", "Download a model if need be, and print its folder", runFetch);
        addModel(fetch, defaultModel);
        fetch->add_option("--revision", arguments_.revision, "Its commit on the hub [the built-in detector's]");

        CLI::App* models = command("models", "List known models, and whether this machine can run them", runModels);
        addEngine(models);
        addJson(models);

        CLI::App* bench = command("bench", "Measure the probe's speed and memory", runBench);
        BenchOptions& options = arguments_.bench;
        CLI::Option* file = bench->add_option("FILE", options.pairsFile, "Pairs to probe [random tokens]");
        addModel(bench, defaultModel);
        addEngine(bench);
        bench->add_option("--pairs,--limit", options.pairs, "How many pairs [the whole file, or 10]")
            ->check(CLI::PositiveNumber);
        bench
            ->add_flag("--random-weights", options.randomWeights,
                       "Use only the shape of a listed model, with no download")
            ->excludes(file);
        for (const auto& [name, count] : {std::pair{"--source-tokens", &options.synthetic.sourceTokens},
                                          {"--summary-tokens", &options.synthetic.summaryTokens}}) {
            bench->add_option(name, *count, "In each random pair")
                ->check(CLI::Range(1, 1'000'000))
                ->capture_default_str()
                ->excludes(file);
        }
        addJson(bench);
    }

    CLI::App app_;
    Arguments arguments_;
    Command* chosen_ = nullptr;
};

} // namespace

int run(int argc, char** argv) {
    Console console;
    try {
        Parser parser;
        try {
            parser.app().parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return parser.app().exit(error) == 0 ? 0 : exitWrongUsage;
        }
        if (parser.chosen() == nullptr) {
            std::cerr << parser.app().help();
            return exitWrongUsage;
        }
        parser.chosen()(parser.arguments(), console);
        if (!std::cout.flush()) {
            throw Error("Cannot write to standard output.");
        }
        return 0;
    } catch (const std::exception& error) {
        console.printError(messageOf(error).text());
    }
    return exitFailed;
}

} // namespace revprobe::cli
