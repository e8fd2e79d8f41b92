#pragma once

#include "core/research/baseline_passes.h"
#include "core/research/experiment_run.h"
#include "core/research/extra_features.h"
#include "core/research/grid.h"
#include "core/research/predictions.h"
#include "core/research/tagged_entities.h"

namespace revprobe {

/// The control without a model takes this feature as its score.
inline constexpr const char* wordMatchingFeature = "word_missing";

/// The files of a grid that are not pairs.
struct OwnInputs {
    std::vector<Predictions> predictions;
    std::optional<ExtraFeatures> extra;
    std::optional<TaggedEntities> entities;

    static OwnInputs read(const Grid& grid);
};

struct PlannedRun {
    RunSettings settings;
    std::function<RunResult(const Job&)> run;
};

/// Plans the part of an experiment that one model and one seed have. The project, the grid and the inputs must outlive
/// it.
class ModelRuns {
public:
    ModelRuns(const Project& project, const Grid& grid, const OwnInputs& inputs, MeasurementSet measurementSet,
              const std::vector<std::vector<Key>>& data, const SourceIds& sources, const Job& job);

    std::vector<PlannedRun> planned;
    std::vector<PassRequest> passes;

private:
    RunSettings settingsFor(std::size_t data, const std::string& method) const;
    void planBaselines(std::size_t data);
    void add(std::size_t data, RunSettings settings, const TestPlan& test);
    void planClassifiers(std::size_t data);

    const Project& project_;
    const Grid& grid_;
    const OwnInputs& inputs_;
    MeasurementSet measurementSet_;
    std::vector<LabelledSet> sets_;
    std::vector<std::string> hashes_;
    std::vector<TestPlan> tests_;
};

} // namespace revprobe
