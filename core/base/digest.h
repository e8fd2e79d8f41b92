#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace revprobe {

/// A hash fed in pieces.
class Digest {
public:
    enum class Algorithm { Sha256, Sha1 };

    explicit Digest(Algorithm algorithm = Algorithm::Sha256);

    Digest& add(std::string_view bytes);
    /// Lower-case hexadecimal. Ends the hash.
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

inline std::string sha256(std::string_view bytes) {
    return Digest().add(bytes).finish();
}

} // namespace revprobe
