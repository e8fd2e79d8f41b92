#include "core/detector/heads/head_training.h"

#include "core/detector/heads/network_fit.h"
#include "core/document/error_types.h"
#include "core/evaluation/token_labels.h"
#include "core/evaluation/twins.h"

#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

/// Outside its repaired spans a twin only repeats its original.
constexpr double twinShare = 0.25;
constexpr float byteLimit = 127;

/// One head's samples, and the fold of each.
struct HeadSamples {
    Samples samples;
    std::vector<int> folds;

    HeadSamples(const HeadRecipe& recipe, const Scales& scales) {
        for (const HeadInput& input : recipe.inputs) {
            samples.width += scales.at(input.table).means.size();
            samples.steps.resize(samples.width, gainOf(input) * clipLimit / byteLimit);
        }
    }

    void addRows(const HeadRecipe& recipe, HeadInputs& inputs, std::span<const int> tokens, int fold) {
        std::size_t first = samples.values.size();
        samples.values.resize(first + tokens.size() * samples.width);
        for (const HeadInput& input : recipe.inputs) {
            const Matrix rows = inputs.rowsOf(input, tokens);
            const float scale = 1 / samples.steps[first % samples.width];
            for (std::size_t row = 0; row < tokens.size(); ++row) {
                std::ranges::transform(rows.row(row), &samples.values[first + row * samples.width],
                                       [scale](float value) {
                                           return static_cast<std::int8_t>(value * scale + std::copysign(0.5F, value));
                                       });
            }
            first += rows.columns;
        }
        folds.resize(folds.size() + tokens.size(), fold);
    }

    void addDetection(const HeadRecipe& recipe, const Example& example, HeadInputs& inputs, std::span<const int> tokens,
                      int fold) {
        addRows(recipe, inputs, tokens, fold);
        for (const int token : tokens) {
            samples.targets.push_back(example.labels[token] ? 1 : 0);
            samples.weights.push_back(1);
        }
    }

    /// Every labelled span of a known type counts once, however long.
    void addTypes(const HeadRecipe& recipe, const Example& example, HeadInputs& inputs, int fold) {
        if (!example.document || !example.document->labels) {
            return;
        }
        for (const Label& label : *example.document->labels) {
            const std::vector<int> tokens = tokensOf(example.document->summary, example.tokens, label.span);
            if (const auto type = findErrorType(label.type); type && !tokens.empty()) {
                addRows(recipe, inputs, tokens, fold);
                samples.targets.resize(folds.size(), static_cast<int>(*type));
                samples.weights.resize(folds.size(), 1 / static_cast<float>(tokens.size()));
            }
        }
    }

    std::vector<int> rowsOutside(int fold) const {
        std::vector<int> rows;
        for (int row = 0; row < folds.size(); ++row) {
            if (folds[row] != fold) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    bool hasTwoTargets() const {
        return std::ranges::adjacent_find(samples.targets, std::not_equal_to()) != samples.targets.end();
    }
};

/// To the 16 bits that a detector file keeps, so that a saved detector scores as it did in training.
Network rounded(Network network) {
    for (float& weight : network.first) {
        weight = std::bit_cast<float>((std::bit_cast<std::uint32_t>(weight) + 0x8000U) & 0xFFFF0000U);
    }
    return network;
}

} // namespace

std::vector<std::vector<int>> chooseTokens(const Examples& examples, double negativesForEach, int seed) {
    const auto originals = findTwins(examples);
    double positives = 0;
    double negatives = 0;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        positives += examples[i]->positives();
        negatives += originals[i] ? 0 : static_cast<double>(examples[i]->tokens.size()) - examples[i]->positives();
    }
    const double share = std::min(1.0, negativesForEach * positives / std::max(negatives, 1.0));
    std::mt19937 random(seed);
    std::vector<std::vector<int>> chosen(examples.size());
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const double chance = share * (originals[i] ? twinShare : 1);
        // By spans, since either of the two may lack tokens that reviewers were unsure of.
        const std::vector<bool> telling =
            originals[i] ? labelTokens(*examples[*originals[i]]->document, examples[i]->tokens) : examples[i]->labels;
        for (int token = 0; token < telling.size(); ++token) {
            if (static_cast<double>(random()) <= chance * std::mt19937::max() || telling[token]) {
                chosen[i].push_back(token);
            }
        }
    }
    return chosen;
}

std::vector<Heads> trainHeads(const HeadSet& set, const Examples& examples, std::span<const std::vector<int>> tokens,
                              std::span<const int> foldOf, int seed, const std::function<void(double)>& onProgress) {
    constexpr double readingShare = 0.2;
    const Scales scales = measureScales(set, examples);
    const std::size_t rows =
        std::transform_reduce(tokens.begin(), tokens.end(), std::size_t{0}, std::plus(), std::ranges::size);
    std::vector<HeadSamples> byHead;
    byHead.reserve(set.recipes.size());
    for (const HeadRecipe& recipe : set.recipes) {
        Samples& samples = byHead.emplace_back(recipe, scales).samples;
        samples.values.reserve(recipe.name.empty() ? 0 : rows * samples.width);
    }
    for (std::size_t i = 0; i < examples.size(); ++i) {
        onProgress(readingShare * static_cast<double>(i) / static_cast<double>(examples.size()));
        HeadInputs inputs(*examples[i], set.columns, scales);
        for (std::size_t head = 0; head < byHead.size(); ++head) {
            if (const HeadRecipe& recipe = set.recipes[head]; recipe.name.empty()) {
                byHead[head].addTypes(recipe, *examples[i], inputs, foldOf[i]);
            } else {
                byHead[head].addDetection(recipe, *examples[i], inputs, tokens[i], foldOf[i]);
            }
        }
    }

    const int sets = std::ranges::max(foldOf) + 2;
    std::vector<std::vector<Head>> trained(sets);
    for (std::size_t head = 0; head < byHead.size(); ++head) {
        const HeadRecipe& recipe = set.recipes[head];
        const HeadSamples& own = byHead[head];
        if (recipe.name.empty() && !own.hasTwoTargets()) {
            continue;
        }
        std::vector<NetworkFit> fits;
        fits.reserve(sets);
        for (int fold = 0; fold < sets; ++fold) {
            fits.emplace_back(own.samples, own.rowsOutside(fold), recipe, recipe.name.empty() ? errorTypes.size() : 1,
                              seed + head);
        }
        for (int epoch = 0; epoch < recipe.epochs; ++epoch) {
            onProgress(readingShare + (1 - readingShare) *
                                          (static_cast<double>(head) + static_cast<double>(epoch) / recipe.epochs) /
                                          static_cast<double>(byHead.size()));
#pragma omp parallel for schedule(dynamic)
            for (int fold = 0; fold < sets; ++fold) {
                fits[fold].runEpoch();
            }
        }
        for (int fold = 0; fold < sets; ++fold) {
            trained[fold].push_back({recipe.name, recipe.inputs, rounded(fits[fold].network())});
        }
    }
    std::vector<Heads> result;
    result.reserve(sets);
    for (std::vector<Head>& heads : trained) {
        result.emplace_back(set.columns, scales, std::move(heads));
    }
    return result;
}

} // namespace revprobe
