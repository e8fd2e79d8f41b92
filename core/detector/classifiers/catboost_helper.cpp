#include "core/detector/classifiers/catboost_helper.h"

#include "core/base/child.h"
#include "core/base/files.h"
#include "core/nn/hub/model_source.h"

#include <omp.h>

#include <mutex>

namespace revprobe {

namespace resources {
std::string_view catBoostHelper();
} // namespace resources

namespace {

std::filesystem::path environmentFolder() {
    return userCacheFolder() / "revprobe" / "catboost";
}

std::filesystem::path ownPython() {
#ifdef _WIN32
    return environmentFolder() / "Scripts" / "python.exe";
#else
    return environmentFolder() / "bin" / "python";
#endif
}

std::optional<std::string> helperPython() {
    const auto chosen = environmentVariable("REVPROBE_CATBOOST_PYTHON");
    return chosen || !std::filesystem::exists(environmentFolder() / ".complete") ? chosen : ownPython().string();
}

void runStep(const std::vector<std::string>& command, const Job& job) {
    const std::function<void()> report = [&] { job.report({Message("Setting up CatBoost")}); };
    Child child(command);
    std::string last;
    while (const auto line = child.readLine(report)) {
        last = line->empty() ? last : *line;
    }
    if (!child.succeeded()) {
        throw Error("Setting up CatBoost needs Python 3 with its venv module, and a package index. %1 failed: %2",
                    child.program(), last);
    }
}

} // namespace

bool hasCatBoost() {
    return helperPython().has_value();
}

void requireCatBoost() {
    if (!hasCatBoost()) {
        throw Error("CatBoost trains in a Python helper, which is not set up. `revprobe-cli setup-catboost` downloads "
                    "it, or REVPROBE_CATBOOST_PYTHON names a Python that has it.");
    }
}

void setUpCatBoost(const Job& job) {
    if (downloadsAreForbidden()) {
        throw Error("Setting up CatBoost is a download, and --offline or HF_HUB_OFFLINE is set.");
    }
    runStep({"python3", "-m", "venv", "--clear", environmentFolder().string()}, job);
    runStep({ownPython().string(), "-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check",
             "catboost==1.2.*"},
            job);
    replaceFile(environmentFolder() / ".complete", [](std::ostream&) {});
}

std::string trainInHelper(const std::string& parameters, const FitRequest& request) {
    requireCatBoost();
    // Starting it takes as long as a small fit, so it waits for the next one.
    static std::unique_ptr<Child> waiting;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::unique_ptr<Child> helper = std::move(waiting);
    if (const std::string python = *helperPython(); !helper || helper->program() != python) {
        // Isolated, so that it imports nothing from the working folder.
        helper = std::make_unique<Child>(
            std::vector<std::string>{python, "-I", "-c", std::string(resources::catBoostHelper())});
    }
    helper->write(std::to_string(request.features.rows()) + " " + std::to_string(request.features.columns) + " " +
                  std::to_string(omp_get_max_threads()) + " " + parameters + "\n");
    helper->write(request.features.values);
    helper->write(request.labels);

    constexpr std::string_view modelLine = "model ";
    std::string last;
    while (const auto line = helper->readLine()) {
        if (line->starts_with(modelLine)) {
            waiting = std::move(helper);
            return line->substr(modelLine.size());
        }
        if (*line == "tree") {
            request.afterTree();
        } else {
            last = *line;
        }
    }
    throw Error("The CatBoost helper (%1) failed: %2", helper->program(), last);
}

} // namespace revprobe
