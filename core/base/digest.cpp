#include "core/base/digest.h"

#include "core/base/message.h"

#include <openssl/evp.h>

#include <array>

namespace revprobe {
namespace {

void check(bool succeeded) {
    if (!succeeded) {
        throw Error("OpenSSL could not compute a checksum");
    }
}

} // namespace

Digest::Digest(Algorithm algorithm) : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    const EVP_MD* method = algorithm == Algorithm::Sha256 ? EVP_sha256() : EVP_sha1();
    check(context_ && EVP_DigestInit_ex(context_.get(), method, nullptr) == 1);
}

Digest& Digest::add(std::string_view bytes) {
    check(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 1);
    return *this;
}

std::string Digest::finish() {
    std::array<unsigned char, EVP_MAX_MD_SIZE> bytes{};
    unsigned size = 0;
    check(EVP_DigestFinal_ex(context_.get(), bytes.data(), &size) == 1);
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (unsigned i = 0; i < size; ++i) {
        hex += digits[bytes[i] >> 4U];
        hex += digits[bytes[i] & 15U];
    }
    return hex;
}

} // namespace revprobe
