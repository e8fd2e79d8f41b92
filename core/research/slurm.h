#pragma once

#include "core/research/shards.h"

namespace revprobe {

struct SlurmOptions {
    int shards = 1;
    std::filesystem::path program; ///< revprobe-cli, as the nodes see it.
    /// For `probe`, after those that name the model and the features.
    std::vector<std::string> probeArguments;
    std::vector<std::string> forBoth, forShards; ///< Options of sbatch.
};

struct Submission {
    std::vector<int> shards; ///< Empty if only the merge was left.
    std::string arrayJob, mergeJob;
};

/// Fetches the model, since nodes often have no network. Then submits a job array of the shards that are not finished,
/// and a merge that follows it however it ends. Refuses while an earlier submission is in the queue.
Submission submitToSlurm(const Project& project, const ProbeOptions& probing, const SlurmOptions& slurm,
                         const Job& job = {});

} // namespace revprobe
