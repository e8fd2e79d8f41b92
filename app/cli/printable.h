#pragma once

#include <streambuf>

namespace revprobe::cli {

/// Passes text on with its control characters written as JSON would, so that an id or a file name cannot steer the
/// terminal. Tabs and line feeds stay.
class PrintableBuffer : public std::streambuf {
public:
    explicit PrintableBuffer(std::streambuf& target) : target_(target) {}

protected:
    int overflow(int byte) override;
    int sync() override { return target_.pubsync(); }

private:
    std::streambuf& target_;
    bool holdsLead_ = false; ///< The last byte was the first of a character that may be a control.
};

} // namespace revprobe::cli
