#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/shell_help.h"
#include "core/evidence/feature_sets.h"
#include "core/nn/known_models.h"
#include "core/text/words.h"
#include "core/workflow/audit/retention.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace revprobe::cli {
namespace {

constexpr int exitFailed = 1;
constexpr int exitWrongUsage = 2;
constexpr const char* vocabularyHelp = "UMLS's MRCONSO.RRF, MedDRA, OBO, TSV, or entities that scispaCy tagged";

/// The error, and the shape of the command that was meant.
std::string usageAfter(const CLI::App* app, const CLI::Error& error) {
    std::string text = CLI::FailureMessage::simple(app, error);
    for (const CLI::App* command : app->get_subcommands()) {
        text.append("Usage: ").append(app->get_name()).append(" ").append(command->get_name());
        for (const CLI::Option* option : command->get_options()) {
            text += option->get_required() ? " " + option->get_name() : "";
        }
        text += " [OPTIONS]\n";
    }
    return text;
}

class Parser {
public:
    Parser() : app_("Finds the words of a clinical summary that its source note does not support.", "revprobe-cli") {
        app_.set_version_flag("--version", REVPROBE_VERSION);
        app_.require_subcommand(0, 1);
        app_.failure_message(usageAfter);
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
        shared_.addJson(added);
        return added;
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
        shared_.addCorpus(learn);
        addAuditOptions(
            projectCommand("audit", "Give the errors a letter by a key, kind, severity and month", runAudit),
            arguments_);
        addSampleOptions(
            projectCommand("sample", "Draw letters to review, for a fair estimate of the errors", runSample),
            arguments_.sampling);
        addRetentionOptions(
            projectCommand("retention", "Say or set how long the project keeps its pairs", runRetention), arguments_);
    }

    void addCheck() {
        CLI::App* check = command("check", "Flag the summaries of a file with the built-in detector", runCheck);
        shared_.addPairs(check);
        shared_.addOutput(check);
        shared_.addFormat(check, "What to write [by the ending of --output, else jsonl]");
        CLI::App* serve = command("serve", "Answer each pair on standard input with a line of check's JSON", runServe);
        shared_.addColumns(serve);
        shared_.addThreshold(serve);
        for (CLI::App* each : {check, serve}) {
            each->add_option("--detector", arguments_.detector, "A detector file [the built-in one for the model]");
            each->add_option("--vocabulary", arguments_.vocabularies, vocabularyHelp)->allow_extra_args(false);
            shared_.addProbing(each, std::string("the detector's, else ") + defaultModel);
        }
    }

    void addCorpusAndCardCommands() {
        CLI::App* build =
            command("build-detector", "Train a model's built-in detector on the built-in corpus", runBuildDetector);
        shared_.addProbing(build, defaultModel);
        shared_.addTraining(build);
        shared_.addCorpusPairs(build);
        CLI::Option* outside = build
                                   ->add_option("--with", arguments_.training.outsideFiles,
                                                "Also train on this file's labelled pairs; may be repeated")
                                   ->allow_extra_args(false);
        build->add_option("--credit", arguments_.training.credit, "What the card says of those pairs")->needs(outside);
        build->add_option("--save", arguments_.detector, "Write the detector to this file instead");
        shared_.addJson(build);

        CLI::App* assess = projectCommand("assess", "Test a finished detector on the labelled pairs", runAssess);
        CLI::Option* file = assess->add_option("--detector", arguments_.detector,
                                               "A detector file [the project's, else the built-in one]");
        assess->add_option("--record", arguments_.recordAs, "Add the result to that file's card, under this name")
            ->needs(file);
        assess
            ->add_flag("--passages", arguments_.passages,
                       "Test the source passages instead, on the pairs that have twins")
            ->excludes(file);

        assess->add_flag("--explanations", arguments_.explanations, "Test the SHAP values of the flags instead")
            ->excludes(file);

        CLI::App* card = command("card", "Say what a detector learned from, how it did and what it misses", runCard);
        card->add_option("PROJECT", arguments_.project, "The project whose detector to describe");
        card->add_option("--detector", arguments_.detector, "A detector file");
        shared_.addModel(card, defaultModel);
        shared_.addJson(card);
    }

    void addProbeCommands() {
        constexpr int mostShards = 100'000;
        CLI::App* probe = projectCommand("probe", "Run the model over the pairs that are missing or stale", runProbe);
        shared_.addMeasuring(probe);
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
        shared_.addMeasuring(submit);
    }

    void addProjectCommands() {
        CLI::App* import = projectCommand("import", "Add pairs to a project, and create it if need be", runImport);
        shared_.addPairs(import);
        const auto setKeys = [this](const std::vector<std::string>& settings) {
            for (const std::string& setting : settings) {
                const std::size_t sign = setting.find('=');
                if (sign == std::string::npos || sign == 0) {
                    throw CLI::ValidationError("--key", "write it as NAME=VALUE");
                }
                arguments_.reading.keys[foldCase(setting.substr(0, sign))] = setting.substr(sign + 1);
            }
        };
        import
            ->add_option_function<std::vector<std::string>>(
                "--key", setKeys, "NAME=VALUE for the new pairs that lack it, such as ward=7B; may be repeated")
            ->allow_extra_args(false);
        import->add_flag("--preview", arguments_.preview, "Show the first pairs as they are read, and import nothing");
        CLI::Option* update =
            import->add_flag("--update", arguments_.update, "Let a changed pair replace the one with its id");
        import->add_flag("--retire-reviews", arguments_.retireReviews, "Do so without asking if it was reviewed")
            ->needs(update);

        addProbeCommands();

        CLI::App* exporting = command("export", "Write a report, the pairs with their flags, or a table", runExport);
        exporting->add_option("PROJECT", arguments_.project, "The project file")->required();
        shared_.addFormat(exporting, "What to write [html, pdf, npz or jsonl by the ending of --output]");
        exporting->parse_complete_callback([this] {
            if (arguments_.exporting().format.empty()) {
                throw CLI::RequiredError("--format");
            }
        });
        exporting->add_option("--doc", arguments_.documents, "Only the document with this id; may be repeated")
            ->allow_extra_args(false);
        shared_.addOutput(exporting);
        shared_.addFeatures(exporting, true);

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
        shared_.addTraining(train);
        shared_.addCorpus(train);
        train->add_option("--save", arguments_.detector, "Also write the detector to this file");

        CLI::App* score = projectCommand("score", "Score the probed pairs", runScore);
        shared_.addDevice(score);
        CLI::Option* upgrade = score->add_flag("--upgrade", arguments_.upgrade,
                                               "Take a newer built-in detector even if the pairs must be probed again");
        score
            ->add_option(
                "--detector", arguments_.detector,
                "A detector file, which becomes the project's [the last one trained or chosen, else the built-in one]")
            ->excludes(upgrade);

        CLI::App* explain = projectCommand("explain", "Break a token's score into SHAP values", runExplain);
        explain->add_option("--doc", arguments_.document, "The document's id")->required();
        explain->add_option("--token", arguments_.token, "The token's number in the summary, from 0")
            ->required()
            ->check(CLI::NonNegativeNumber);
        explain->add_option("--top", arguments_.top, "How many features to list; JSON has them all")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
    }

    void addResearchCommands() {
        CLI::App* evaluate =
            projectCommand("evaluate", "Train and test on separate sources; the detector stays", runEvaluate);
        CLI::Option* folds =
            evaluate
                ->add_option("--folds", arguments_.folds,
                             "Cross-validate [hold out the file's test split, else 20% of the sources]")
                ->check(CLI::Range(2, 1000));
        shared_.addTraining(evaluate);
        shared_.addCorpus(evaluate);
        shared_.addBaselines(evaluate);
        shared_.addProtocol(evaluate)->excludes(folds);
        shared_.addBreakdown(evaluate);

        CLI::App* experiment = projectCommand(
            "experiment", "Run a grid of models, features and methods, and write the paper's tables", runExperiment);
        experiment->add_option("GRID", arguments_.grid, "A JSON file, or `paper` for the paper's grid")->required();
        experiment->add_option("-o,--output", arguments_.output, "The folder for tables and figures [PROJECT-results]");
        experiment->add_option("--data", arguments_.dataSets, "[NAME=]FILE, in place of the grid's; may be repeated")
            ->allow_extra_args(false);
        experiment->add_option("--model", arguments_.models, "In place of the grid's; may be repeated")
            ->allow_extra_args(false);
        experiment
            ->add_option("--predictions", arguments_.predictions, "[NAME=]FILE of another system's; may be repeated")
            ->allow_extra_args(false);
        SharedOptions::addMasking(experiment, [this](bool masked) { arguments_.masked = masked; });
        shared_.addProtocol(experiment);
        shared_.addEngine(experiment);

        CLI::App* runs = projectCommand("runs", "List the experiments' runs, show one, or compare two", runRuns);
        runs->add_option("RUN", arguments_.runs, "One run's number, or two")->expected(0, 2);
        runs->add_option("-o,--output", arguments_.output, "Write their tokens' scores to this CSV file instead");
        shared_.addBreakdown(runs);

        CLI::App* figure =
            command("figure", "Draw a summary with its marks and scores, as the paper's Figure 6", runFigure);
        figure->add_option("PROJECT", arguments_.project, "The project file")->required();
        figure->add_option("--doc", arguments_.documents, "Its id")->expected(1)->required();
        figure->add_option("-o,--output", arguments_.output, "A .svg or .pdf file")->required();
        shared_.addThreshold(figure);

        command("setup-catboost", "Download CatBoost into a Python environment of its own", runSetUpCatBoost);
    }

    void addModelCommands() {
        shared_.addModel(
            command("tokenize", "Print the token ids and offsets of the text on standard input", runTokenize),
            defaultModel);

        CLI::App* fetch = command("fetch", "Download a model if need be, and print its folder", runFetch);
        shared_.addModel(fetch, defaultModel);
        fetch->add_option("--revision", arguments_.revision, "Its commit on the hub [the built-in detector's]");
        fetch->add_flag("--list", arguments_.listFolders, "Print the encoder's folder too, if its detector has one");

        CLI::App* models = command("models", "List known models, and whether this machine can run them", runModels);
        shared_.addEngine(models);
        shared_.addJson(models);

        CLI::App* bench = command("bench", "Measure the speed and memory of checking", runBench);
        BenchOptions& options = arguments_.bench;
        CLI::Option* file = bench->add_option("FILE", options.pairsFile, "Pairs to probe [random tokens]");
        shared_.addModel(bench, defaultModel);
        shared_.addEngine(bench);
        // The floor that it compares with is that of the teacher-forced passes.
        std::vector<std::string> sets = featureSetNames();
        std::erase_if(sets, isMaskedSet);
        bench
            ->add_option("--features", options.featureSet,
                         "What to measure [the built-in detector's, which also scores]")
            ->check(CLI::IsMember(sets))
            ->needs(file);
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
        shared_.addJson(bench);
    }

    CLI::App app_;
    Arguments arguments_;
    SharedOptions shared_{arguments_};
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
        // `retention` deletes after it has changed the limit.
        if (const std::string& project = parser.arguments().project;
            parser.chosen() != runRetention && !parser.arguments().preview &&
            std::filesystem::is_regular_file(project) && Project::looksLikeOne(project)) {
            deleteExpired(Project::open(project), console.job());
        }
        parser.chosen()(parser.arguments(), console);
        if (!console.flush()) {
            throw Error("Cannot write to standard output.");
        }
        return 0;
    } catch (const std::exception& error) {
        console.printError(messageOf(error).text());
    }
    return exitFailed;
}

} // namespace revprobe::cli
