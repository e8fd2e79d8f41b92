#pragma once

#include "core/nn/hub/model_source.h"

#include <functional>
#include <string>
#include <vector>

namespace revprobe::hub {

/// Where a model's files are: a folder, or the hub.
struct FileSource {
    std::function<bool(const std::string& name)> has;
    std::function<std::string(const std::string& name)> read;
};

/// The files that come before the weights.
std::vector<std::string> descriptionFiles(ModelRequest::Files wanted);

/// The names of all files that a request needs. Throws an Error that names `model` if the source lacks one.
std::vector<std::string> neededFiles(const std::string& model, ModelRequest::Files wanted, const FileSource& source);

/// The same, for a folder.
std::vector<std::string> neededFiles(const std::filesystem::path& folder, ModelRequest::Files wanted);

Error missingFile(const std::string& model, const std::string& name);

// What passes these checks is safe as part of a path.
bool isModelId(std::string_view text);
bool isSha1(std::string_view text);
bool isSha256(std::string_view text);

} // namespace revprobe::hub
