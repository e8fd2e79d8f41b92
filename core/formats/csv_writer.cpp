#include "core/formats/csv_writer.h"

#include <array>
#include <charconv>
#include <string>

namespace revprobe {
namespace {

constexpr std::string_view formulaStarts = "=+-@\t\r";

template <typename Number>
std::string digitsOf(Number value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

} // namespace

CsvWriter& CsvWriter::text(std::string_view value) {
    std::string written = value.find_first_of(formulaStarts) == 0 ? "'" : "";
    for (const char character : value) {
        written.append(character == '"' ? 2 : 1, character);
    }
    const bool needsQuotes = value.find_first_of(",\"\r\n") != std::string_view::npos;
    return cell(needsQuotes ? '"' + written + '"' : written);
}

CsvWriter& CsvWriter::integer(std::int64_t value) {
    return cell(digitsOf(value));
}

CsvWriter& CsvWriter::number(float value) {
    return cell(digitsOf(value));
}

CsvWriter& CsvWriter::blank() {
    return cell("");
}

void CsvWriter::endRow() {
    out_.put('\n');
    rowStarted_ = false;
}

CsvWriter& CsvWriter::cell(std::string_view written) {
    if (rowStarted_) {
        out_.put(',');
    }
    rowStarted_ = true;
    out_.write(written.data(), static_cast<std::streamsize>(written.size()));
    return *this;
}

} // namespace revprobe
