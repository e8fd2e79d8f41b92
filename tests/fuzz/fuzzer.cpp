#include "core/base/files.h"
#include "core/base/message.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cstdint>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// The one that REVPROBE_FUZZ names.
const FuzzTarget& chosenTarget() {
    static const std::vector<FuzzTarget> targets = fuzzTargets();
    static const auto chosen = std::ranges::find(targets, environmentVariable("REVPROBE_FUZZ"), &FuzzTarget::name);
    return chosen != targets.end() ? *chosen : throw std::invalid_argument("REVPROBE_FUZZ names no target");
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's interface

/// Puts the seeds into the corpus, if that is the last argument.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    if (const std::filesystem::path corpus = (*arguments)[*count - 1]; std::filesystem::is_directory(corpus)) {
        for (int number = 0; const std::string& seed : chosenTarget().seeds()) {
            replaceFile(corpus / ("seed-" + std::to_string(++number)), [&](std::ostream& out) { out << seed; });
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosenTarget().run({reinterpret_cast<const char*>(data), size});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): refusing is right
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
