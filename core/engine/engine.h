#pragma once

#include "core/engine/token_explainer.h"
#include "core/lexicon/lexicon.h"
#include "core/nn/hub/model_source.h"
#include "core/nn/placement.h"

#include <memory>

namespace revprobe {

class LanguageModel;
class PairProber;
class SentenceReader;
class Tokenizer;

/// A pair that was just checked, with what is needed to explain its flags.
struct CheckedPair : ScoredPair {
    std::vector<std::vector<AttentionLink>> attention;
    std::optional<TokenExplainer> tokenExplainer;

    /// Each with its reason and its evidence. `lexicon` is the one that it was checked with.
    std::vector<Flag> explainedFlags(float at, const Lexicon& lexicon = Lexicon::builtIn()) const;
};

/// Owns the loaded models, and keeps them between tasks. Use it from one thread at a time.
class Engine {
public:
    Engine();
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Scores one pair, and needs no project. A pair whose alerts prevent checking comes back without scores. Chooses
    /// the detector's model unless the chosen one fits it. Throws an Error if the model cannot take the summary.
    CheckedPair check(const Document& document, const Detector& detector, const Job& job = {},
                      const Lexicon& lexicon = Lexicon::builtIn());

    /// Downloads the model if need be, and finds it a place. One that cannot run here is refused before its weights
    /// are fetched. A loaded model stays if it is the same; nothing is loaded until it is used.
    ModelIdentity choose(const ModelRequest& request, const RuntimeOptions& runtime, const Job& job);
    /// Chooses the model of earlier measurements, at their precision. Throws an Error if its weights have changed.
    void chooseAgain(const ModelIdentity& identity, RuntimeOptions runtime, const Job& job);

    /// These load what they need of the chosen model, and `prober` the encoder too if the sources have it. What they
    /// return is valid until another model is chosen, or `unload`.
    PairProber& prober(const SourceIds& sources, const Job& job);
    const LanguageModel& decoder(const Job& job);
    const Tokenizer& tokenizer();

    /// Adds what the encoder measures, if the sources have it, to what the prober gave of a pair.
    void addEncoder(const Document& document, const SourceIds& sources, Measurement& measurement, const Job& job);

    bool isLoaded() const;
    /// Frees the model's memory.
    void unload();

private:
    struct Chosen;

    void load(int depth, const Job& job);
    SentenceReader& encoder(const Job& job);

    std::unique_ptr<Chosen> chosen_;
};

} // namespace revprobe
