#pragma once

#include "core/base/job.h"

#include <cstdint>
#include <filesystem>
#include <string>

namespace revprobe {

struct ModelRequest {
    enum class Files {
        Tokenizer, ///< tokenizer.json
        Config,    ///< config.json
        All        ///< Both, and the weights: safetensors, else pytorch_model*.bin, whole or in shards.
    };

    std::string name;     ///< A hub id or a folder.
    std::string revision; ///< A commit. If empty: the cached one, else the hub's main branch.
    Files files = Files::All;
};

struct LocalModel {
    std::string name; ///< The hub id, or the folder's absolute path.
    std::filesystem::path folder;
    /// The identity of the weights: the hub's commit, or "sha256:" and a hash of a folder's files.
    /// Empty for a folder unless all files were asked for.
    std::string revision;
};

/// From now on, for this program and its helpers. Call it before any thread starts.
void forbidDownloads();
bool downloadsAreForbidden();

/// Whether `fetchModel` would return without using the network. Never throws, never uses the network.
bool isOnDisk(const ModelRequest& request);

/// The bytes that `fetchModel` would download; 0 for a folder or a cached model, without using the network.
std::int64_t downloadSize(const ModelRequest& request, const Job& job = {});

/// Finds the model, downloading what is missing into the Hugging Face cache.
LocalModel fetchModel(const ModelRequest& request, const Job& job = {});

} // namespace revprobe
