#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace revprobe::alerting {

/// A run of letters or a run of digits, so "77F" is two words and "don't" is too.
struct Word {
    enum Kind : std::uint8_t { Number, Plain, Accented, OtherScript };

    std::string_view text;
    std::string_view gap;   ///< What stands between the word before and this one.
    std::uint64_t key = 0;  ///< A hash of the word in lower case.
    std::uint64_t stem = 0; ///< The same of its first five letters.
    int length = 0;         ///< In characters.
    int capitals = 0;
    Kind kind = Plain;

    /// Whether this is `lower`, in any letter case. `lower` is ASCII.
    bool is(std::string_view lower) const;
    bool follows(char mark) const { return gap.find(mark) != std::string_view::npos; }
    bool startsLine() const { return follows('\n') || follows('\r'); }
    bool inCapitals() const { return length > 1 && capitals == length; }
};

/// The words of a text's first megabyte. The text must outlive them, and need not be valid UTF-8.
/// `splitWords` is not used because every imported pair comes here, and the rules need the hashes.
class Words {
public:
    explicit Words(std::string_view text);

    int size() const { return static_cast<int>(words_.size()); }
    auto begin() const { return words_.begin(); }
    auto end() const { return words_.end(); }
    /// Outside the text this is an empty word, whose gap is the text's end, so rules can look around freely.
    const Word& operator[](int at) const {
        if (at < 0 || at >= size()) {
            return outside_;
        }
        return words_[at];
    }

    /// In such a text, capitals mark neither names nor abbreviations.
    bool mostlyCapitals() const { return mostlyCapitals_; }

private:
    std::vector<Word> words_;
    Word outside_;
    bool mostlyCapitals_ = false;
};

/// A set of words, held as their hashes.
class WordSet {
public:
    /// An empty set with room for so many keys.
    explicit WordSet(int room);
    explicit WordSet(std::string_view list);

    /// Whether the key is new.
    bool add(std::uint64_t key);
    bool has(std::uint64_t key) const { return slots_[slotOf(key)] != 0; }
    bool has(const Word& word) const { return has(word.key); }

private:
    std::size_t slotOf(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = (key ^ key >> 32) & mask;
        while (slots_[slot] != 0 && slots_[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    std::vector<std::uint64_t> slots_;
};

/// Whether the word is so frequent in English notes and letters that it says nothing of their subject.
bool isCommonEnglish(const Word& word);

} // namespace revprobe::alerting
