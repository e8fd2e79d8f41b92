#pragma once

#include "core/nn/hub/hub_cache.h"

namespace revprobe::hub {

/// Puts files of one commit into its snapshot. Each is checked first; what arrived of an unfinished one is kept.
void downloadFiles(HubClient& client, const HubCache& cache, const std::vector<RemoteFile>& files, const Job& job);

/// The checked content of a small file. Nothing is written.
std::string downloadText(HubClient& client, const RemoteFile& file);

} // namespace revprobe::hub
