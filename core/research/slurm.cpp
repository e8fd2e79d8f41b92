#include "core/research/slurm.h"

#include "core/base/child.h"
#include "core/base/files.h"
#include "core/nn/hardware.h"

#include <algorithm>

namespace revprobe {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string shellLine(const Words& words) {
    std::string line = "exec";
    for (const std::string& word : words) {
        line += " '";
        for (const char letter : word) {
            line += letter == '\'' ? "'\\''" : std::string(1, letter);
        }
        line += '\'';
    }
    return line;
}

Words outputOf(const Words& command) {
    Child child(command);
    Words lines;
    std::string all;
    while (const auto line = child.readLine()) {
        all += "\n" + lines.emplace_back(*line);
    }
    return child.succeeded() ? lines : throw Error("%1 failed:%2", child.program(), all);
}

/// Returns the job's number.
std::string submit(const Words& options, const std::string& line) {
    for (const std::string& answer : outputOf(Words{"sbatch", "--parsable"} + options + Words{"--wrap", line})) {
        // A cluster's name may follow, and warnings may come first.
        if (const std::string number = answer.substr(0, answer.find(';'));
            !number.empty() && number.find_first_not_of("0123456789") == std::string::npos) {
            return number;
        }
    }
    throw Error("sbatch named no job.");
}

/// "1-3,7"
std::string asRanges(const std::vector<int>& numbers) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) {
            ++last;
        }
        text += (first > 0 ? "," : "") + std::to_string(numbers[first]);
        text += last > first ? "-" + std::to_string(numbers[last]) : "";
    }
    return text;
}

void refuseIfQueued(const fs::path& record) {
    if (!fs::exists(record)) {
        return;
    }
    const Words queued = outputOf({"squeue", "--noheader", "--format=%F"});
    std::ifstream jobs = openFile(record);
    for (std::string number; jobs >> number;) {
        if (std::ranges::count(queued, number) > 0) {
            throw Error("Job %1 of this project is still in Slurm's queue. Wait for it, or cancel it.", number);
        }
    }
}

bool asksForGpus(const std::string& option) {
    const bool namesGpus = option.starts_with("--gpus") || option.starts_with("-G") ||
                           ((option.starts_with("--gres") || option.starts_with("--tres-per-task")) &&
                            option.find("gpu") != std::string::npos);
    return namesGpus && !option.ends_with("=0") && !option.ends_with(":0");
}

/// The tasks would hold GPUs that others wait for, and compute on the CPU.
void refuseIdleGpus(const ProbeOptions& probing, const SlurmOptions& slurm) {
    const bool reservesGpus = std::ranges::any_of(slurm.forBoth + slurm.forShards, asksForGpus);
    if ((reservesGpus || probing.runtime.device == DeviceChoice::Cuda) && !isCudaBuild()) {
        throw Error("The shards ask for GPUs, but this RevProbe was built without CUDA. Set it up again with "
                    "REVPROBE_CUDA=1, or ask for no GPU.");
    }
    if (reservesGpus && (probing.runtime.device == DeviceChoice::Cpu || probing.precision == Precision::Int8)) {
        throw Error("The shards ask for GPUs, but the device cpu and the precision int8 use none. Leave those options "
                    "out, or ask for no GPU.");
    }
}

} // namespace

Submission submitToSlurm(const Project& project, const ProbeOptions& probing, const SlurmOptions& slurm,
                         const Job& job) {
    refuseIdleGpus(probing, slurm);
    const fs::path file = fs::absolute(project.file());
    const fs::path folder = partsFolderOf(file);
    refuseIfQueued(folder / "jobs");
    Submission submission{unfinishedShards(project, slurm.shards)};
    createFolder(folder);
    const auto record = [&] {
        replaceFile(folder / "jobs", [&](std::ostream& out) {
            out << submission.arrayJob << '\n' << submission.mergeJob << '\n';
        });
    };
    const std::string inFolder = "--chdir=" + folder.string();
    Words merging{inFolder, "--job-name=revprobe-merge", "--output=merge.log"};
    if (!submission.shards.empty()) {

        for (const ModelRequest& needed : modelsFor(project, probing)) {
            fetchModel(needed, job);
        }
        const LocalModel model = fetchModel(modelFor(project, probing), job);
        Words probe{slurm.program.string(),
                    "probe",
                    file.string(),
                    "--offline",
                    "--model",
                    model.name,
                    "--revision",
                    model.revision,
                    "--features",
                    featureSetFor(project, probing)};
        // Left open, each task chooses for its own node, which may have a GPU where this one has none.
        if (probing.precision) {
            probe = probe + Words{"--precision", std::string(nameOf(*probing.precision))};
        }
        submission.arrayJob = submit(
            Words{inFolder, "--job-name=revprobe", "--output=shard-%a.log", "--array=" + asRanges(submission.shards)} +
                slurm.forBoth + slurm.forShards,
            shellLine(probe + slurm.probeArguments) + " --shard \"$SLURM_ARRAY_TASK_ID\"/" +
                std::to_string(slurm.shards));
        record();
        // After a failure too, so that the merge names what is missing and does not wait for ever.
        merging.push_back("--dependency=afterany:" + submission.arrayJob);
    }
    submission.mergeJob =
        submit(merging + slurm.forBoth, shellLine({slurm.program.string(), "merge", file.string(), "--remove"}));
    record();
    return submission;
}

} // namespace revprobe
