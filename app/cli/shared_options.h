#pragma once

#include "app/cli/commands.h"

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's
class App;
class Option;
} // namespace CLI

namespace revprobe::cli {

/// Adds the options that several commands take. They fill `arguments`, and both objects must outlive the parsing.
class SharedOptions {
public:
    explicit SharedOptions(Arguments& arguments) : arguments_(arguments) {}

    void addJson(CLI::App* command);
    void addPairs(CLI::App* command);
    void addColumns(CLI::App* command);
    void addThreshold(CLI::App* command);
    void addFeatures(CLI::App* command, bool orAll);
    static void addMasking(CLI::App* command, const std::function<void(bool masked)>& choose);
    void addModel(CLI::App* command, const std::string& fallback);
    void addProbing(CLI::App* command, const std::string& fallback);
    void addEngine(CLI::App* command);
    void addDevice(CLI::App* command);
    void addTraining(CLI::App* command);
    void addCorpusPairs(CLI::App* command);
    void addCorpus(CLI::App* command);
    void addOutput(CLI::App* command);
    void addFormat(CLI::App* command, const char* help);
    void addMeasuring(CLI::App* command);
    void addBreakdown(CLI::App* command);
    CLI::Option* addProtocol(CLI::App* command);
    void addBaselines(CLI::App* command);

private:
    Arguments& arguments_;
};

} // namespace revprobe::cli
