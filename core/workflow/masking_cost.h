#pragma once

#include "core/engine/engine.h"
#include "core/store/project.h"

namespace revprobe {

/// The masked protocol's prompt, and how long it will take on these versions. It times a short run of the prober,
/// which must have been started for the `masked` source.
Message maskingNotice(PairProber& prober, const Tokenizer& tokenizer, const Project& project,
                      std::span<const VersionEntry> versions, const Job& job);

} // namespace revprobe
