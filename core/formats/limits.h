#pragma once

#include <cstddef>

/// What an import refuses. docs/formats.md states them for users.
namespace revprobe::limits {

inline constexpr std::size_t megabyte = 1'000'000;

/// A source, or a summary.
inline constexpr std::size_t textBytes = 5 * megabyte;
/// A JSON object, a table's row, an XML document or a file of a folder.
inline constexpr std::size_t recordBytes = 64 * megabyte;
/// What cannot be read in pieces: a document or a workbook, and each of its parts when unpacked.
inline constexpr std::size_t archiveBytes = 500 * megabyte;
/// Text packs about tenfold, and a sheet's XML a hundredfold. A bomb packs a thousandfold.
inline constexpr std::size_t growth = 200;

/// Of one document.
inline constexpr int secondsToRead = 60;
inline constexpr int pages = 300;
inline constexpr std::size_t sourcesOfPair = 1000;

/// Copying or writing a JSON value recurses, so an unbounded depth would overflow the stack.
inline constexpr std::size_t nesting = 64;
/// Of a row, as in Excel; and an object's keys.
inline constexpr std::size_t columns = 16'384;
inline constexpr std::size_t valuesInRecord = 2'000'000;

inline constexpr std::size_t vocabularyBytes = 4'000 * megabyte;
inline constexpr std::size_t vocabularyLines = 25'000'000;

} // namespace revprobe::limits
