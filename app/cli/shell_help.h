#pragma once

#include <string>

namespace CLI { // NOLINT(readability-identifier-naming): the library's
class App;
} // namespace CLI

/// Made from the parser itself, so that they cannot fall behind it.
namespace revprobe::cli {

std::string manualPage(const CLI::App& app);
std::string bashCompletion(const CLI::App& app);

} // namespace revprobe::cli
