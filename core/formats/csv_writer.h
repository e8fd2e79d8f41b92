#pragma once

#include <cstdint>
#include <ostream>
#include <string_view>

namespace revprobe {

/// Writes cells one by one, quoted as in RFC 4180. Rows end with "\n". The stream's locale has no effect.
class CsvWriter {
public:
    explicit CsvWriter(std::ostream& out) : out_(out) {}

    /// Text that a spreadsheet would run as a formula gets a leading apostrophe.
    CsvWriter& text(std::string_view value);
    CsvWriter& integer(std::int64_t value);
    /// The shortest digits that read back as the same float.
    CsvWriter& number(float value);
    CsvWriter& blank();
    void endRow();

private:
    CsvWriter& cell(std::string_view written);

    std::ostream& out_;
    bool rowStarted_ = false;
};

} // namespace revprobe
