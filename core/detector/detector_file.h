#pragma once

#include "core/detector/detector.h"

namespace revprobe {

inline constexpr int detectorFormatVersion = 3;

/// A line that names the format and its version, a line with a checksum, then CBOR.
std::string serialize(const Detector& detector);
std::string serialize(const Classifier& fold);

Detector readDetector(const std::filesystem::path& file);

/// `origin` names the file in an Error.
Detector parseDetector(std::string_view bytes, const std::filesystem::path& origin);
Classifier parseClassifier(std::string_view bytes, const std::filesystem::path& origin);

} // namespace revprobe
