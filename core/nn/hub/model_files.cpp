#include "core/nn/hub/model_files.h"

#include "core/base/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace revprobe::hub {
namespace fs = std::filesystem;
namespace {

bool isHexadecimal(std::string_view text) {
    return text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool isPlainName(std::string_view text) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
    return !text.empty() && text.front() != '.' && text.find_first_not_of(allowed) == std::string_view::npos;
}

std::set<std::string> shardsOf(const std::string& model, const std::string& index, const FileSource& source) {
    const auto content = nlohmann::json::parse(source.read(index), nullptr, false);
    const auto tensors = content.find("weight_map");
    if (tensors == content.end() || !tensors->is_object() || tensors->empty()) {
        throw Error("%1: %2 is damaged: it lists no weights. Get the file again from the model's publisher.", model,
                    index);
    }
    std::set<std::string> shards;
    for (const auto& shard : *tensors) {
        if (!shard.is_string() || !isPlainName(shard.get_ref<const std::string&>())) {
            throw Error("%1: %2 names %3, which is not a plain file name. Choose another copy of the model.", model,
                        index, shard.dump(-1, ' ', true));
        }
        shards.insert(shard.get<std::string>());
    }
    return shards;
}

std::vector<std::string> weightFiles(const std::string& model, const FileSource& source) {
    for (const std::string whole : {"model.safetensors", "pytorch_model.bin"}) {
        if (source.has(whole)) {
            return {whole};
        }
        if (const std::string index = whole + ".index.json"; source.has(index)) {
            std::vector<std::string> names{index};
            std::ranges::copy(shardsOf(model, index, source), std::back_inserter(names));
            return names;
        }
    }
    throw Error("%1: there are no weights. Choose a model that has model.safetensors or pytorch_model.bin, whole or in "
                "shards with an index.",
                model);
}

void requireAll(const std::string& model, const std::vector<std::string>& names, const FileSource& source) {
    for (const std::string& name : names) {
        if (!source.has(name)) {
            throw missingFile(model, name);
        }
    }
}

} // namespace

std::vector<std::string> descriptionFiles(ModelRequest::Files wanted) {
    std::vector<std::string> names;
    if (wanted != ModelRequest::Files::Tokenizer) {
        names.emplace_back("config.json");
    }
    if (wanted != ModelRequest::Files::Config) {
        names.emplace_back("tokenizer.json");
    }
    return names;
}

std::vector<std::string> neededFiles(const std::string& model, ModelRequest::Files wanted, const FileSource& source) {
    std::vector<std::string> names = descriptionFiles(wanted);
    requireAll(model, names, source);
    if (wanted == ModelRequest::Files::All) {
        const std::vector<std::string> weights = weightFiles(model, source);
        requireAll(model, weights, source);
        names.insert(names.end(), weights.begin(), weights.end());
    }
    return names;
}

std::vector<std::string> neededFiles(const fs::path& folder, ModelRequest::Files wanted) {
    std::error_code ignored;
    return neededFiles(folder.string(), wanted,
                       {.has = [&](const std::string& name) { return fs::is_regular_file(folder / name, ignored); },
                        .read = [&](const std::string& name) { return readFile(folder / name); }});
}

Error missingFile(const std::string& model, const std::string& name) {
    return Error("%1: %2 is missing. Choose a complete model in the Hugging Face format: config.json, "
                 "tokenizer.json and the weights.",
                 model, name);
}

bool isModelId(std::string_view text) {
    // The cache writes the slash as "--", so the hub allows none in a name.
    if (text.find("--") != std::string_view::npos) {
        return false;
    }
    const std::size_t slash = text.find('/');
    return isPlainName(text.substr(0, slash)) &&
           (slash == std::string_view::npos || isPlainName(text.substr(slash + 1)));
}

bool isSha1(std::string_view text) {
    return text.size() == 40 && isHexadecimal(text);
}

bool isSha256(std::string_view text) {
    return text.size() == 64 && isHexadecimal(text);
}

} // namespace revprobe::hub
