#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

struct ZipMember {
    std::string name;
    std::string_view bytes;
};

/// Builds it in memory, without compression.
void writeZip(const std::vector<ZipMember>& members, std::ostream& out);

} // namespace revprobe
