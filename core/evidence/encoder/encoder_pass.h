#pragma once

#include "core/base/job.h"
#include "core/evidence/encoder_plan.h"
#include "core/evidence/state_table.h"
#include "core/nn/placement.h"

#include <memory>

namespace revprobe {

class Encoder;

/// [CLS] premise [SEP] hypothesis [SEP]
struct EncoderInput {
    std::vector<int> ids;
    Span premise, hypothesis;

    auto operator<=>(const EncoderInput&) const = default;
};

/// What is kept of one input, in the order of the plan's lists. Rows are the hypothesis's tokens.
struct EncoderReading {
    std::array<float, encoder_plan::verdicts.size()> verdicts{}; ///< Log-probabilities.
    std::array<std::vector<float>, encoder_plan::matchedStates.size()> matches;
    std::array<StateTable, encoder_plan::keptStates.size()> states;
};

/// The frozen encoder, on the decoder's first device and at its precision. Use it from one thread at a time.
class EncoderPass {
public:
    /// `identity` is as for a LanguageModel.
    EncoderPass(const std::filesystem::path& folder, const Placement& placement, const std::string& identity,
                const Job& job);

    /// One for each input. It does not depend on the others.
    std::vector<EncoderReading> read(std::span<const EncoderInput> inputs, const Job& job) const;
    int width() const;

private:
    void readBatch(std::span<const EncoderInput> inputs, std::span<EncoderReading> readings, const Job& job) const;

    std::shared_ptr<Encoder> encoder_;
    int batchRows_;
};

} // namespace revprobe
