#include "app/cli/shared_options.h"

#include "core/evidence/feature_sets.h"
#include "core/formats/roles.h"
#include "core/nn/known_models.h"
#include "core/research/baselines/catalogue.h"

#include <CLI/CLI.hpp>

namespace revprobe::cli {

void SharedOptions::addJson(CLI::App* command) {
    command->add_flag("--json", arguments_.json, "Print one JSON value");
}

void SharedOptions::addPairs(CLI::App* command) {
    ReadOptions& reading = arguments_.reading;
    command
        ->add_option("FILE", arguments_.files,
                     "Pairs as JSON, XML, CSV or xlsx, a whole note, or a folder of documents")
        ->required();
    addColumns(command);
    command->add_option("--sheet", reading.sheet, "Of a workbook [the one that holds pairs]");
    command->add_option("--source-heading", reading.sourceHeading, "Where a whole note's source starts [a usual one]");
    command->add_option("--summary-heading", reading.summaryHeading, "Where its summary starts [a usual one]");
    command
        ->add_option_function<std::string>(
            "--empty-labels",
            [&reading](const std::string& meaning) {
                reading.emptyLabels = meaning == "clean" ? EmptyLabels::Clean : EmptyLabels::Unread;
            },
            "What an annotation tool's document without labels is [unread]")
        ->check(CLI::IsMember({"clean", "unread"}));
    command->add_flag("--skip-bad", reading.skipBad, "Name the bad records in warnings, and take the rest");
}

void SharedOptions::addColumns(CLI::App* command) {
    ReadOptions& reading = arguments_.reading;
    command
        ->add_option_function<std::vector<std::string>>(
            "--source-column",
            [&reading](const std::vector<std::string>& names) {
                reading.columns[Role::Source] = names.front();
                reading.moreSources.assign(names.begin() + 1, names.end());
            },
            "Its header in a table, or its key in JSON; repeat it for several sources [a usual one]")
        ->allow_extra_args(false);
    for (std::size_t role = 1; role < roleNames.size(); ++role) {
        command->add_option_function<std::string>(
            std::string("--") + roleNames[role] + "-column",
            [&reading, role](const std::string& name) { reading.columns[static_cast<Role>(role)] = name; },
            "Its header in a table, or its key in JSON [a usual one]");
    }
}

void SharedOptions::addFeatures(CLI::App* command, bool orAll) {
    std::vector<std::string> sets = featureSetNames();
    if (orAll) {
        sets.emplace_back(allFeatureSets);
    }
    command->add_option("--features", arguments_.features, "The feature set [the last run's]")
        ->check(CLI::IsMember(sets));
    // CLI11 calls back in the order of definition, so --features has been read by then.
    addMasking(command, [&features = arguments_.features](bool masked) {
        const std::string set = features.empty() ? largestPaperSet : features;
        if (masked && !isPaperSet(set)) {
            throw CLI::ValidationError("--protocol", "only the paper's feature sets can be masked");
        }
        features = masked ? maskedSet(set) : unmaskedSet(set);
    });
}

void SharedOptions::addMasking(CLI::App* command, const std::function<void(bool masked)>& choose) {
    command
        ->add_option_function<std::string>(
            "--protocol", [choose](const std::string& name) { choose(name == "masked"); },
            "How the paper's features are measured. masked asks for each token in turn, and is much slower")
        ->check(CLI::IsMember({"teacher-forced", "masked"}));
}

void SharedOptions::addModel(CLI::App* command, const std::string& fallback) {
    command->add_option("--model", arguments_.model,
                        "A Hugging Face id, a name from `models`, or a folder [" + fallback + "]");
}

void SharedOptions::addProbing(CLI::App* command, const std::string& fallback) {
    addModel(command, fallback);
    command->add_option("--revision", arguments_.revision, "The model's commit on the hub");
    addEngine(command);
}

void SharedOptions::addEngine(CLI::App* command) {
    addDevice(command);
    command
        ->add_option("--precision", arguments_.precision,
                     "auto: bfloat16 on a GPU; on a CPU, int8 from a billion weights, else float32")
        ->check(CLI::IsMember({"auto", "float32", "bfloat16", "int8"}));
}

void SharedOptions::addDevice(CLI::App* command) {
    command->add_option("--device", arguments_.device, "Where the model runs")
        ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
    command->add_option("--threads", arguments_.threads, "CPU threads [one a core]")->check(CLI::Range(1, 1024));
    command
        ->add_option("--memory", arguments_.memoryGigabytes,
                     "Gigabytes to use on each device; beyond that, layers are read from disk and training takes "
                     "a share of the pairs [what is free]")
        ->check(CLI::Range(0.01, 1e6));
}

void SharedOptions::addTraining(CLI::App* command) {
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

void SharedOptions::addCorpusPairs(CLI::App* command) {
    command
        ->add_option("--corpus-pairs", arguments_.training.corpusPairs,
                     "Use only about so many pairs of the built-in corpus [all]")
        ->check(CLI::PositiveNumber);
}

void SharedOptions::addCorpus(CLI::App* command) {
    command->add_flag("--with-corpus", arguments_.training.withCorpus,
                      "Also train on the built-in corpus, which is probed once for each model");
    addCorpusPairs(command);
    addDevice(command);
}

void SharedOptions::addOutput(CLI::App* command) {
    command->add_option("-o,--output", arguments_.output, "The file to write [standard output]");
    addThreshold(command);
}

void SharedOptions::addThreshold(CLI::App* command) {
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

void SharedOptions::addFormat(CLI::App* command, const char* help) {
    std::vector<std::string> formats = exportFormats();
    formats.insert(formats.end(), {"html", "pdf"});
    command->add_option("--format", arguments_.format, help)->check(CLI::IsMember(formats));
    command->add_option("--report", arguments_.report, "For html and pdf")
        ->check(CLI::IsMember({"clinical", "research", "author"}))
        ->capture_default_str();
    command->add_flag("--with-source", arguments_.withSource, "Put the source notes into the report");
    command->add_flag("--with-probes", arguments_.withHeads,
                      "For features and npz: add the detector's probe_* columns, which learned from labels");
}

void SharedOptions::addMeasuring(CLI::App* command) {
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

void SharedOptions::addBreakdown(CLI::App* command) {
    command->add_option("--by", arguments_.byKeys, "Also give the results for each value of this metadata key")
        ->allow_extra_args(false);
    command->add_flag("--curves", arguments_.curves, "Add the precision-recall, ROC and calibration curves")
        ->needs("--json");
}

CLI::Option* SharedOptions::addProtocol(CLI::App* command) {
    command
        ->add_option("--sampling-pairs", arguments_.evaluating.samplingPairs,
                     "Run the slow baselines on so many pairs only [all]")
        ->check(CLI::Range(2, INT32_MAX));
    return command->add_flag("--authors-protocol", arguments_.evaluating.authorsProtocol,
                             "Split by pair and tune on the test pairs, as the paper did. Optimistic");
}

void SharedOptions::addBaselines(CLI::App* command) {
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

} // namespace revprobe::cli
