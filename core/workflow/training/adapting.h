#pragma once

#include "core/store/project.h"

namespace revprobe {

class TooFewErrors : public Error {
public:
    using Error::Error;
};

/// Whether more trees can be grown on it.
bool isAdaptable(const Detector& detector);

/// Builds on a detector with the project's labelled pairs, but for those that it trained on and the test split. Throws
/// TooFewErrors if thresholds from them would be noise.
StoredDetector adaptToProject(const Project& project, const StoredDetector& base, int seed, const Job& job);

} // namespace revprobe
