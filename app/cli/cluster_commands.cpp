#include "app/cli/commands.h"

#include <nlohmann/json.hpp>

namespace revprobe::cli {

void runMerge(const Arguments& arguments, Console& console) {
    const MergeOfParts merged =
        mergeParts(Project::open(arguments.project), {arguments.files.begin(), arguments.files.end()}, console.job());
    for (const std::filesystem::path& part : merged.parts) {
        if (arguments.removeParts) {
            std::filesystem::remove(part);
        }
    }
    if (arguments.json) {
        console.print({{"parts", merged.parts.size()}, {"probed", merged.probed}, {"scored", merged.scored}});
    } else {
        console.out() << "Parts merged: " << merged.parts.size() << ", pairs probed: " << merged.probed
                      << ", scored: " << merged.scored << " (" << merged.modelIdentity.model << ", "
                      << merged.modelIdentity.precision << ")\n";
    }
}

void runSubmit(const Arguments& arguments, Console& console) {
    SlurmOptions slurm = arguments.slurm;
    slurm.program = std::filesystem::read_symlink("/proc/self/exe");
    constexpr std::array policies{"auto", "always", "never"};
    slurm.probeArguments = {"--device", arguments.device, "--keep-states",
                            policies.at(static_cast<std::size_t>(arguments.keepStates))};
    if (arguments.threads > 0) {
        slurm.probeArguments.push_back("--threads=" + std::to_string(arguments.threads));
    }
    if (arguments.memoryGigabytes > 0) {
        slurm.probeArguments.push_back("--memory=" + decimal(arguments.memoryGigabytes));
    }
    const Submission submission =
        submitToSlurm(Project::open(arguments.project), arguments.probing(), slurm, console.job());
    if (arguments.json) {
        console.print({{"shards", submission.shards},
                       {"array_job", submission.shards.empty() ? Json() : Json(submission.arrayJob)},
                       {"merge_job", submission.mergeJob}});
        return;
    }
    console.out() << "Shards submitted: " << submission.shards.size() << " of " << slurm.shards
                  << (submission.shards.empty() ? "" : ", as job " + submission.arrayJob) << ". The merge is job "
                  << submission.mergeJob << ". Logs go to " << partsFolderOf(arguments.project).string() << '\n';
}

} // namespace revprobe::cli
