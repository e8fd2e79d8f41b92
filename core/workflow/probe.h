#pragma once

#include "core/engine/engine.h"
#include "core/workflow/measurement_writer.h"

namespace revprobe {

/// Which detector scores the pairs as they are probed.
enum class Flagging {
    IfAny,    ///< The project's, if it has one for the model.
    Required, ///< The project's. One for another model is an Error.
    /// As IfAny, but the model's built-in detector becomes the project's if that has none, or another built-in one.
    BuiltInIfAny,
    BuiltIn, ///< The same, but a model without one is an Error.
    Never,
};

/// What is left empty is as in the project's last run, else the default.
struct ProbeOptions {
    std::string model;
    std::string revision;
    std::string featureSet;
    /// If unset, that of the project's last run with this model where it suits the machine, else the machine's best.
    std::optional<Precision> precision;
    RuntimeOptions runtime; ///< Its precision is ignored.
    KeepStates keepStates = KeepStates::Auto;
    Flagging flagging = Flagging::IfAny;
    std::set<Key> only; ///< If not empty, the documents to probe.
    /// Reads the pairs in place of the project's detector, and replaces that only once all are probed.
    std::optional<StoredDetector> successor;
};

struct ProbeResult {
    ModelIdentity modelIdentity;
    int probed = 0;
    int alreadyProbed = 0;
    int refused = 0;     ///< Each was named in a warning.
    int uncheckable = 0; ///< Those whose alerts prevent checking.
};

/// The model that `probeProject` would use.
ModelRequest modelFor(const Project& project, const ProbeOptions& options);

/// With it, the encoder if that would be used.
std::vector<ModelRequest> modelsFor(const Project& project, const ProbeOptions& options);
/// Its feature set.
std::string featureSetFor(const Project& project, const ProbeOptions& options);
/// Has the engine choose that model.
ModelIdentity chooseModel(Engine& engine, const Project& project, const ProbeOptions& options, const Job& job);

/// Probes the pairs that are missing or stale. Each is committed as it finishes, scored if the active detector fits,
/// and then passed to `onSaved`.
ProbeResult probeProject(Engine& engine, const Project& project, const ProbeOptions& options, const Job& job = {},
                         const std::function<void(Key document)>& onSaved = {});

/// How to probe the project for the built-in detector that scoring would take, if it lacks what that reads.
std::optional<ProbeOptions> probingForBuiltIn(const Project& project);

/// Scores the pairs that a scoring left out as `withoutStates`, by probing only them again. Returns the new totals.
/// It never downloads the model, and a failure only warns: what was scored stands.
ScoreResult probeAgain(Engine& engine, const Project& project, ScoreResult scoring, const RuntimeOptions& runtime,
                       const Job& job = {});

/// Probes the signed-off documents again whose hidden states were not kept, if the model is on this machine.
void restoreStatesOfReviewed(Engine& engine, const Project& project, const RuntimeOptions& runtime,
                             const Job& job = {});

} // namespace revprobe
