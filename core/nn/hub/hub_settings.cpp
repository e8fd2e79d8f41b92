#include "core/nn/hub/hub_settings.h"

#include "core/base/files.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>

namespace revprobe::hub {
namespace fs = std::filesystem;
namespace {

constexpr long shortestStallSeconds = 60;
constexpr long longestStallSeconds = 3600;

bool isOn(const char* variable) {
    std::string value = environmentVariable(variable).value_or("");
    std::ranges::transform(value, value.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return value == "1" || value == "on" || value == "yes" || value == "true";
}

fs::path pathIn(const char* variable, const fs::path& fallback) {
    const auto value = environmentVariable(variable);
    return value ? expandHome(*value) : fallback;
}

long numberIn(const char* variable) {
    return std::strtol(environmentVariable(variable).value_or("").c_str(), nullptr, 10);
}

} // namespace

Settings Settings::fromEnvironment() {
    const fs::path home = pathIn("HF_HOME", userCacheFolder() / "huggingface");
    std::string endpoint = environmentVariable("HF_ENDPOINT").value_or("https://huggingface.co");
    endpoint.erase(endpoint.find_last_not_of('/') + 1);
    const long patience = std::max(numberIn("HF_HUB_DOWNLOAD_TIMEOUT"), numberIn("HF_HUB_ETAG_TIMEOUT"));
    return {.cache = pathIn("HF_HUB_CACHE", pathIn("HUGGINGFACE_HUB_CACHE", home / "hub")),
            .tokenFile = pathIn("HF_TOKEN_PATH", home / "token"),
            .endpoint = endpoint,
            .offline = isOn("HF_HUB_OFFLINE"),
            .symlinks = !isOn("HF_HUB_DISABLE_SYMLINKS"),
            .stallSeconds = std::clamp(patience, shortestStallSeconds, longestStallSeconds)};
}

std::string Settings::token() const {
    // Only the first word: a line break must not reach a request's headers.
    std::string word;
    if (const auto value = environmentVariable("HF_TOKEN")) {
        std::istringstream(*value) >> word;
    } else {
        std::ifstream(tokenFile) >> word;
    }
    return word;
}

std::string Settings::tokenPlace() const {
    return environmentVariable("HF_TOKEN") ? "HF_TOKEN" : tokenFile.string();
}

fs::path expandHome(const std::string& path) {
    const auto home = environmentVariable("HOME");
    return home && path.starts_with("~/") ? *home + path.substr(1) : path;
}

} // namespace revprobe::hub
