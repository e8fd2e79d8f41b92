#include "tests/support/support.h"

namespace revprobe::test {

std::filesystem::path repositoryFile(std::string_view relative) {
    return std::filesystem::path(REVPROBE_SOURCE_DIR) / relative;
}

} // namespace revprobe::test
