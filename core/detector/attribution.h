#pragma once

#include "core/detector/classifier.h"
#include "core/detector/heads/head_shares.h"

namespace revprobe {

/// Traces the margins of one summary's tokens back to what was measured: through the trees, and for a classifier with
/// heads also through the pooling and the heads. docs/method.md has the rule.
class Attribution {
public:
    Attribution(const Columns& treeColumns, const Classifier& classifier, const Example& example);

    /// The measured features, and then one for each model's hidden states. None is a head's output.
    const Columns& columns() const { return columns_; }
    /// A row a token. The value of hidden states is what they add to the first head's margin.
    const Matrix& values() const { return values_; }

    std::vector<float> margins(std::span<const int> tokens) const;
    /// For each token, a value for each column and then the base value. They add up to its margin.
    Matrix shap(std::span<const int> tokens) const;
    Matrix shap() const;
    /// Each column's share of the trees' gain. That of a head's outputs goes to its inputs, by how much they move it
    /// here.
    std::vector<float> gains() const;

    /// In place of a donor: the training mean. Only a classifier with heads knows that.
    static constexpr int mean = -1;
    /// Every token's margin if, in these columns, each token had the values of its donor.
    std::vector<float> marginsWith(std::span<const std::size_t> some, std::span<const int> donors) const;

private:
    /// Where one of the trees' columns comes from.
    struct Origin {
        std::size_t index = 0; ///< Among `columns_`, or for a head's output among `shares_`.
        bool ofHead = false;
        const Pooling* pooling = nullptr;
    };

    void findOrigins();
    float meanOf(std::size_t column) const;
    /// The trees' columns with some of the measured ones replaced.
    Matrix rowsWith(std::span<const std::size_t> some, std::span<const int> donors) const;
    /// How each column moves a head's output, pooled as the trees get it.
    std::vector<float> pooledShares(const Origin& origin, int token) const;

    Columns treeColumns_, columns_;
    Booster booster_;
    Heads heads_;
    TokenGroups groups_;
    std::vector<Token> tokens_;
    std::vector<StateSums> states_;
    std::vector<HeadShares> shares_;
    std::vector<Origin> origins_;
    Matrix rows_, values_;
    std::vector<float> shapOfMeans_; ///< The trees' SHAP values of a token that is average in all. Empty without heads.
};

} // namespace revprobe
