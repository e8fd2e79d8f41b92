#pragma once

#include "core/evidence/decoder/pair_prober.h"
#include "core/workflow/probe.h"
#include "core/workflow/scorer.h"

namespace revprobe {

struct PreparedModel;

ModelIdentity identityOf(const PreparedModel& model);
/// With the model, the feature set and the precision filled in, where they were left to the project.
ProbeOptions settledOptions(const Project& project, ProbeOptions options);
PreparedModel prepareProbing(const ProbeOptions& settled, Scope scope, const Job& job);

/// Finds what a run lacks, and saves and scores results as the prober delivers them. Its arguments must outlive it.
class MeasurementWriter {
public:
    /// `result` has the instrument already. `scorer` fits it.
    MeasurementWriter(const Project& project, std::optional<Scorer> scorer, const ProbeOptions& options, Scope asked,
                      ProbeResult& result, const Job& job);

    /// What was asked for, or more if the detector needs it.
    Scope scope() const { return scope_; }
    /// Each list shares a source.
    std::vector<std::vector<Key>> missing();
    /// The originals of corrected documents, which hold their labels.
    std::vector<Key> missingVersions();

    bool keepsStates(const Document& document) const;

    /// Makes the run the project's last.
    void start(const std::string& featureSet);
    PairProber::Summary expect(const std::shared_ptr<const StoredDocument>& document);
    void report() const;
    void finish();

    std::function<void(Key document)> onSaved;

private:
    bool lacks(Key measurementSet, Key version) const;
    void save(const StoredDocument& document, Measurement measurement);

    const Project& project_;
    std::optional<Scorer> scorer_;
    /// Whose heads read the hidden states that are not kept: the successor, else the scorer, else the built-in
    /// detector.
    std::optional<Scorer> reader_;
    const ProbeOptions& options_;
    Scope scope_;
    ProbeResult& result_;
    const Job& job_;
    bool smallProject_;
    Key measurementSet_ = 0;
    std::int64_t total_ = 0;
    int trainedOn_ = 0;
};

} // namespace revprobe
