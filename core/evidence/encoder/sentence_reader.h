#pragma once

#include "core/evidence/encoder/encoder_pass.h"
#include "core/evidence/measurement.h"
#include "core/nn/tokenizer/tokenizer.h"

namespace revprobe {

/// One sentence of a summary, with what the encoder reads beside it.
struct Claim {
    EncoderInput input;
    std::vector<Span> tokens;   ///< Those of the hypothesis, in the summary.
    std::vector<Span> passages; ///< Those of the premise, in the source.
};

/// In the summary's order. `measurement` is the decoder's, whose attention helps to choose the passages.
std::vector<Claim> claimsOf(std::string_view wholeSource, std::string_view summary, const Measurement& measurement,
                            const Tokenizer& tokenizer);

/// Has the encoder read a summary sentence by sentence. Use it from one thread at a time.
class SentenceReader {
public:
    SentenceReader(EncoderPass encoder, Tokenizer tokenizer)
        : encoder_(std::move(encoder)), tokenizer_(std::move(tokenizer)) {}

    /// Adds the `encoder` block and the encoder's hidden states, with a row for each of the decoder's tokens. A
    /// sentence that was lately read with the same passages is not read again.
    void read(std::string_view source, std::string_view summary, Measurement& measurement, const Job& job);

    /// How many tokens have gone through the encoder.
    std::int64_t rowsRun() const { return rowsRun_; }

private:
    void readNew(const std::vector<Claim>& claims, const Job& job);

    EncoderPass encoder_;
    Tokenizer tokenizer_;
    std::map<EncoderInput, EncoderReading> recent_;
    std::int64_t rowsRun_ = 0;
};

} // namespace revprobe
