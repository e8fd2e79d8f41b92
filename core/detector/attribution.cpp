#include "core/detector/attribution.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace revprobe {
namespace {

std::size_t indexOf(const Columns& columns, const std::string& name) {
    return std::ranges::find(columns, name) - columns.begin();
}

float sizeOf(std::span<const float> values) {
    return std::transform_reduce(values.begin(), values.end(), 0.0F, std::plus(),
                                 [](float value) { return std::abs(value); });
}

/// Gives the inputs of a head's output that output's SHAP value, in proportion to how they moved it.
void shareOut(float shap, std::span<const float> shares, std::span<float> into) {
    // Where the shares nearly cancel, a proportion would blow them up. What it then leaves goes by their sizes.
    constexpr float damping = 0.25F;
    const float moved = std::accumulate(shares.begin(), shares.end(), 0.0F);
    const float slope = shap * moved / (moved * moved + damping);
    const float rest = shap - slope * moved;
    const float size = sizeOf(shares);
    for (std::size_t column = 0; column < shares.size(); ++column) {
        const float part = size > 0 ? std::abs(shares[column]) / size : 1 / static_cast<float>(shares.size());
        into[column] += slope * shares[column] + rest * part;
    }
}

} // namespace

Attribution::Attribution(const Columns& treeColumns, const Classifier& classifier, const Example& example)
    : treeColumns_(treeColumns), columns_(treeColumns), booster_(classifier.booster), groups_(example.groups),
      tokens_(example.tokens) {
    if (classifier.heads.all().empty()) {
        values_ = rows_ = classifier.read(treeColumns, example).rows;
        findOrigins();
        return;
    }
    Example projected = example;
    if (!projected.projectedStates) {
        projected.projectedStates = classifier.heads.projectStates(example);
    }
    rows_ = classifier.read(treeColumns, projected).rows;
    heads_ = withoutStateWeights(classifier.heads);
    states_ = stateSumsOf(classifier.heads, *projected.projectedStates, tokens_.size());
    shares_ = sharesOf(heads_, example, states_);
    columns_ = heads_.columns();
    std::ranges::transform(states_, std::back_inserter(columns_), &StateSums::name);
    findOrigins();

    values_ = {columns_.size(), std::vector<float>(tokens_.size() * columns_.size())};
    const std::size_t named = heads_.columns().size();
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const std::span<const float> measured =
            column < named ? example.features.column(columns_[column]) : std::span<const float>();
        const bool isState = column >= named && column < named + states_.size();
        const std::size_t inRows = indexOf(treeColumns_, columns_[column]);
        for (std::size_t token = 0; token < tokens_.size(); ++token) {
            float& value = values_.values[token * columns_.size() + column];
            if (column < named) {
                value = measured[token];
            } else {
                value = isState ? shares_.front().shares.row(token)[column] : rows_.row(token)[inRows];
            }
        }
    }
    std::vector<std::size_t> all(columns_.size());
    std::iota(all.begin(), all.end(), 0);
    shapOfMeans_ = booster_.contributions(rowsWith(all, std::vector(tokens_.size(), mean)).row(0));
}

void Attribution::findOrigins() {
    for (const std::string& name : treeColumns_) {
        Origin& origin = origins_.emplace_back();
        for (std::size_t head = 0; head < shares_.size(); ++head) {
            const auto* pooling =
                std::ranges::find(poolings, name, [&](const Pooling& each) { return each.nameOf(shares_[head].head); });
            if (pooling != poolings.end() || name == shares_[head].head) {
                origin = {head, true, pooling != poolings.end() ? pooling : nullptr};
            }
        }
        if (!origin.ofHead) {
            origin.index = indexOf(columns_, name);
            if (origin.index == columns_.size()) {
                columns_.push_back(name);
            }
        }
    }
}

float Attribution::meanOf(std::size_t column) const {
    if (column >= heads_.columns().size()) {
        return 0;
    }
    // The heads standardise the logarithms.
    const float logarithm = heads_.scales().at("").means[column];
    return std::copysign(std::expm1(std::abs(logarithm)), logarithm);
}

Matrix Attribution::rowsWith(std::span<const std::size_t> some, std::span<const int> donors) const {
    const auto isChosen = [&](std::size_t column) { return std::ranges::find(some, column) != some.end(); };
    Example changed{.tokens = tokens_, .features = FeatureTable(static_cast<int>(tokens_.size())), .groups = groups_};
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        changed.features.compute(columns_[column], [&, chosen = isChosen(column), usual = meanOf(column)](int token) {
            const int donor = chosen ? donors[token] : token;
            return donor == mean ? usual : values_.row(donor)[column];
        });
    }
    std::vector<float>& sums = changed.projectedStates.emplace();
    for (const Head& head : heads_.all()) {
        const std::size_t first = sums.size();
        const std::size_t units = head.network.hidden;
        sums.resize(first + tokens_.size() * units);
        for (std::size_t model = 0; model < states_.size(); ++model) {
            const bool chosen = isChosen(heads_.columns().size() + model);
            for (int token = 0; token < tokens_.size(); ++token) {
                const int donor = chosen ? donors[token] : token;
                for (std::size_t unit = 0; donor != mean && unit < units; ++unit) {
                    sums[first + token * units + unit] += states_[model].values[first + donor * units + unit];
                }
            }
        }
    }
    return rowsOf(treeColumns_, changed, FeatureTable(), heads_.read(changed).features);
}

std::vector<float> Attribution::marginsWith(std::span<const std::size_t> some, std::span<const int> donors) const {
    return booster_.margins(rowsWith(some, donors));
}

std::vector<float> Attribution::margins(std::span<const int> tokens) const {
    return booster_.margins({rows_.columns, pickRows(rows_.values, tokens, rows_.columns)});
}

std::vector<float> Attribution::pooledShares(const Origin& origin, int token) const {
    const Matrix& shares = shares_[origin.index].shares;
    Span reach = origin.pooling != nullptr ? groups_.around(token, origin.pooling->reach) : Span();
    if (reach.empty()) {
        reach = {token, token + 1};
    } else if (origin.pooling->maximum) {
        const auto marginOf = [&](int each) { return std::reduce(shares.row(each).begin(), shares.row(each).end()); };
        const int highest = std::ranges::max(std::views::iota(reach.start, reach.end), {}, marginOf);
        reach = {highest, highest + 1};
    }
    std::vector<float> pooled(shares.columns);
    for (int each = reach.start; each < reach.end; ++each) {
        std::ranges::transform(pooled, shares.row(each), pooled.begin(),
                               [&](float sum, float share) { return sum + share / static_cast<float>(reach.size()); });
    }
    return pooled;
}

Matrix Attribution::shap(std::span<const int> tokens) const {
    Matrix ofTrees = booster_.explainRows({rows_.columns, pickRows(rows_.values, tokens, rows_.columns)});
    if (shapOfMeans_.empty()) {
        return ofTrees;
    }
    Matrix all{columns_.size() + 1, std::vector<float>(tokens.size() * (columns_.size() + 1))};
    for (std::size_t row = 0; row < tokens.size(); ++row) {
        const std::span into = std::span(all.values).subspan(row * all.columns, all.columns);
        for (std::size_t column = 0; const Origin& origin : origins_) {
            const float value = ofTrees.row(row)[column] - shapOfMeans_[column];
            if (origin.ofHead) {
                shareOut(value, pooledShares(origin, tokens[row]), into);
            } else {
                into[origin.index] += value;
            }
            ++column;
        }
        into.back() = std::accumulate(shapOfMeans_.begin(), shapOfMeans_.end(), 0.0F);
    }
    return all;
}

Matrix Attribution::shap() const {
    std::vector<int> tokens(tokens_.size());
    std::iota(tokens.begin(), tokens.end(), 0);
    return shap(tokens);
}

std::vector<float> Attribution::gains() const {
    std::vector<float> gains(columns_.size());
    for (std::size_t column = 0; const float gain : booster_.importances()) {
        const Origin& origin = origins_[column++];
        if (!origin.ofHead) {
            gains[origin.index] += gain;
            continue;
        }
        const Matrix& shares = shares_[origin.index].shares;
        const float size = std::max(sizeOf(shares.values), std::numeric_limits<float>::min());
        for (std::size_t at = 0; at < shares.values.size(); ++at) {
            gains[at % shares.columns] += gain * std::abs(shares.values[at]) / size;
        }
    }
    return gains;
}

} // namespace revprobe
