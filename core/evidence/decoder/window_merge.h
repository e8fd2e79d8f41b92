#pragma once

#include "core/evidence/measurement.h"

#include <string_view>

namespace revprobe {

/// Gathers one summary's results over the windows of its source. Each sentence keeps the features of the window
/// under which its tokens are likeliest.
class WindowMerge {
public:
    WindowMerge(std::string_view summary, std::vector<Token> tokens);

    /// `sourceOffsets` turns the window's evidence from positions into characters of the source.
    void add(Blocks window, std::span<const Span> sourceOffsets, StateTables hiddenStates = {});

    Measurement& result() { return result_; }

private:
    struct Sentence {
        Span tokens;
        double support = 0;
    };

    std::vector<Sentence> sentences_;
    Measurement result_;
};

} // namespace revprobe
