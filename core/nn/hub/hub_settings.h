#pragma once

#include <filesystem>
#include <string>

namespace revprobe::hub {

/// What the environment says, under the names that Hugging Face's Python client reads.
struct Settings {
    std::filesystem::path cache;
    std::filesystem::path tokenFile;
    std::string endpoint; ///< Without a final slash.
    bool offline = false;
    bool symlinks = true;
    long stallSeconds = 0; ///< How long a server may stay silent.

    static Settings fromEnvironment();

    /// Empty if there is none.
    std::string token() const;
    /// The variable or the file that it is read from.
    std::string tokenPlace() const;
};

/// With a leading "~/" replaced by the home folder, as a shell would have.
std::filesystem::path expandHome(const std::string& path);

} // namespace revprobe::hub
