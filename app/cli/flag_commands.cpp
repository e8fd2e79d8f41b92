#include "app/cli/commands.h"
#include "core/engine/built_in.h"
#include "core/engine/models.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/check.h"
#include "core/workflow/vocabularies.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace revprobe::cli {

void runCheck(const Arguments& arguments, Console& console) {
    if (!arguments.toStandardOutput()) {
        std::vector<std::filesystem::path> inputs(arguments.files.begin(), arguments.files.end());
        inputs.insert(inputs.end(), arguments.vocabularies.begin(), arguments.vocabularies.end());
        inputs.emplace_back(arguments.detector);
        checkOutputFile(arguments.output, inputs);
    }
    CheckOptions options = arguments.checking();
    if (const std::string format = arguments.exporting().format; format == "features" || format == "npz") {
        options.probing.featureSet = defaultFeatureSet;
    }
    const CheckResult result = checkFiles({arguments.files.begin(), arguments.files.end()}, options, console.job());
    writeExport(result.project, arguments, console);
    if (const int unchecked = result.probing.refused + result.probing.uncheckable; unchecked > 0) {
        throw Error("Pairs that could not be checked: %1. The output says which; in JSON they have no \"flags\" key.",
                    unchecked);
    }
}

void runBuildDetector(const Arguments& arguments, Console& console) {
    Engine engine;
    if (!arguments.detector.empty()) {
        checkOutputFile(arguments.detector);
    } else if (!arguments.features.empty() && arguments.features != defaultFeatureSet &&
               arguments.features != combinedFeatureSet) {
        throw Error("A built-in detector has the %1 or the %2 features. For another set, name a file with --save.",
                    defaultFeatureSet, combinedFeatureSet);
    } else if (const std::string model = arguments.model.empty() ? defaultModel : resolveModelName(arguments.model);
               arguments.revision.empty() && shippedDetectorFor(model) != nullptr) {
        throw Error("RevProbe ships a detector for %1. To train another, name a file with --save.", model);
    }
    const Detector detector = trainOnCorpus(engine, arguments.probing(), arguments.trainOptions(), console.job());
    if (!arguments.detector.empty()) {
        saveDetector(detector, arguments.detector);
    } else {
        installDetector(detector);
    }
    printTraining(console, detector, arguments.json);
}

void runVocabulary(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    project.transaction([&] {
        for (const std::string& name : arguments.removed) {
            removeVocabulary(project, name, console.job());
        }
        for (const std::string& file : arguments.vocabularies) {
            addVocabulary(project, file, console.job());
        }
    });
    Json list = Json::array();
    for (const StoredVocabulary& vocabulary : project.vocabularies().all()) {
        list.push_back({{"name", vocabulary.name}, {"terms", vocabulary.terms}});
        if (!arguments.json) {
            console.out() << vocabulary.name << ": " << vocabulary.terms << " terms\n";
        }
    }
    if (arguments.json) {
        console.print(list);
    } else if (list.empty()) {
        console.out() << "Only the built-in lexicon is in use.\n";
    }
}

} // namespace revprobe::cli
