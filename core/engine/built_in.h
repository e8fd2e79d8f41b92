#pragma once

#include "core/detector/detector.h"

namespace revprobe {

/// Those that ship with RevProbe, the default model's first.
std::span<const Detector> shippedDetectors();

/// A shipped one, by its model's hub id; null if there is none.
const Detector* shippedDetectorFor(std::string_view model);

/// The one for these weights: shipped, or trained on this machine from the corpus.
std::optional<Detector> builtInDetectorFor(const ModelIdentity& modelIdentity);
/// The one that has taken the place of a built-in detector in this release, if any has.
std::optional<Detector> successorOf(const Detector& builtIn);
/// Throws an Error that says how to train one.
Detector requireBuiltInDetector(const ModelIdentity& modelIdentity);

/// Makes it the built-in detector of its model, for this user. One that ships for those weights still comes first.
void installDetector(const Detector& detector);

/// How a shipped detector falls short of the default one; empty for any other detector.
Message weaknessOf(const Detector& detector);

} // namespace revprobe
