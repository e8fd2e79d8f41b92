#pragma once

#include <functional>
#include <string>
#include <vector>

namespace revprobe::test {

struct FuzzTarget {
    std::string name;
    /// Inputs that are accepted.
    std::function<std::vector<std::string>()> seeds;
    /// Parses the input, and uses what it got. Anything but an Error is a bug.
    std::function<void(const std::string&)> run;
};

std::vector<FuzzTarget> fuzzTargets();

} // namespace revprobe::test
