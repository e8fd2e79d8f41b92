#pragma once

#include "core/engine/engine.h"
#include "core/workflow/scorer.h"

/// How a scored pair's scores would differ if its texts did. Nothing here is saved, but a twin.
namespace revprobe {

/// Scores other texts as a project scored one of its pairs: with the same model, precision and fold.
class Rescorer {
public:
    /// Throws an Error if the pair is not scored. The engine must outlive it.
    Rescorer(Engine& engine, const Project& project, const DocumentResult& result, const Job& job);

    /// Throws an Error if the texts cannot be checked.
    ScoredPair score(const std::string& source, const std::string& summary, const Job& job) const;

private:
    Engine& engine_;
    Detector detector_;
    Lexicon lexicon_;
};

/// For each token of `after`, the token of `before` that it was; -1 for one in edited words.
std::vector<int> matchTokens(const ScoredPair& before, const ScoredPair& after);

struct PassageEffects {
    struct Removal {
        Span passage;
        std::vector<float> scores; ///< Empty if what is left of the source cannot be checked.
    };

    std::vector<float> scores; ///< With the whole source, from this machine's run.
    std::vector<Removal> removals;

    /// Takes each passage out in turn. In a long source, neighbours go together.
    static PassageEffects of(const Rescorer& rescorer, const Document& pair, const Job& job);
};

/// The pair's labels that lie on unedited words of another summary, at their places there.
std::vector<Label> carriedLabels(const Document& pair, const std::string& summary);
/// Adds an edit of a pair, which from then on stays on the same side of every split. Returns its id.
std::string saveTwin(const Project& project, Key original, Document edited);

} // namespace revprobe
