#include "core/lexicon/vocabulary/vocabulary.h"

#include <cmath>
#include <limits>

// The signature, then unsigned LEB128 numbers and texts that follow their size:
// version, name, count of terms, each {text, type, confidence in percent, sense}, count of links, each {sense, parent}.

namespace revprobe {
namespace {

constexpr std::string_view signature = "RPVOCAB";
constexpr int version = 1;

void putNumber(std::string& bytes, std::size_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes += static_cast<char>(number | 0x80);
    }
    bytes += static_cast<char>(number);
}

void putText(std::string& bytes, std::string_view text) {
    putNumber(bytes, text.size());
    bytes += text;
}

class BlobReader {
public:
    BlobReader(std::string_view bytes, const std::filesystem::path& origin) : rest_(bytes), origin_(origin) {}

    void require(bool condition) const {
        if (!condition) {
            throw Error("%1: a stored vocabulary is damaged; remove it and add it again", origin_);
        }
    }

    std::string_view bytes(std::size_t size) {
        require(size <= rest_.size());
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    int number(int largest = std::numeric_limits<int>::max()) {
        std::int64_t value = 0;
        for (int shift = 0;; shift += 7) {
            const std::int64_t byte = static_cast<unsigned char>(bytes(1)[0]);
            value |= (byte & 0x7F) << shift;
            require(shift <= 28 && value <= largest);
            if (byte < 0x80) {
                return static_cast<int>(value);
            }
        }
    }

    /// Checked before anything is allocated for the items.
    std::size_t count(std::size_t leastBytesEach) {
        const std::size_t items = number();
        require(items <= rest_.size() / leastBytesEach);
        return items;
    }

    std::string_view text() { return bytes(number()); }
    bool atEnd() const { return rest_.empty(); }

private:
    std::string_view rest_;
    const std::filesystem::path& origin_;
};

} // namespace

std::string serialize(const Vocabulary& vocabulary) {
    std::string bytes(signature);
    putNumber(bytes, version);
    putText(bytes, vocabulary.name);
    putNumber(bytes, vocabulary.terms.size());
    for (const Vocabulary::Entry& term : vocabulary.terms) {
        putText(bytes, term.text);
        putNumber(bytes, static_cast<std::size_t>(term.type));
        putNumber(bytes, std::lround(term.confidence * 100));
        putNumber(bytes, term.sense);
    }
    putNumber(bytes, vocabulary.parents.size());
    for (const auto& [sense, parent] : vocabulary.parents) {
        putNumber(bytes, sense);
        putNumber(bytes, parent);
    }
    return bytes;
}

Vocabulary parseVocabulary(std::string_view bytes, const std::filesystem::path& origin) {
    BlobReader in(bytes, origin);
    in.require(in.bytes(signature.size()) == signature);
    const int storedVersion = in.number();
    if (storedVersion > version) {
        throw Error("%1: a vocabulary was stored by a later release of RevProbe", origin);
    }
    in.require(storedVersion == version);
    Vocabulary vocabulary;
    vocabulary.name = in.text();
    vocabulary.terms.resize(in.count(4));
    for (Vocabulary::Entry& term : vocabulary.terms) {
        term.text = in.text();
        term.type = static_cast<EntityType>(in.number(static_cast<int>(EntityType::Pathology)));
        term.confidence = static_cast<float>(in.number(100)) / 100;
        term.sense = in.number();
    }
    vocabulary.parents.resize(in.count(2));
    for (Vocabulary::Link& link : vocabulary.parents) {
        link.sense = in.number();
        link.parent = in.number();
    }
    in.require(in.atEnd());
    return vocabulary;
}

} // namespace revprobe
