#include "core/lexicon/term_table.h"

#include "core/base/message.h"

#include <algorithm>
#include <limits>

namespace revprobe {
namespace {

std::uint64_t headOf(std::string_view key) {
    std::uint64_t head = 0;
    for (std::size_t at = 0; at < sizeof head; ++at) {
        head = head << 8 | (at < key.size() ? static_cast<unsigned char>(key[at]) : 0U);
    }
    return head;
}

} // namespace

void TermTable::add(std::string_view key, Meaning meaning, bool imported) {
    if (keys_.size() + key.size() > std::numeric_limits<std::uint32_t>::max()) {
        throw Error("The vocabularies are too large to be used together");
    }
    entries_.push_back({headOf(key), static_cast<std::uint32_t>(keys_.size()), static_cast<std::uint32_t>(key.size()),
                        meaning, imported});
    keys_ += key;
}

void TermTable::sort() {
    std::ranges::sort(entries_, [this](const Entry& left, const Entry& right) {
        if (left.head != right.head) {
            return left.head < right.head;
        }
        const int order = keyOf(left).compare(keyOf(right));
        return order != 0 ? order < 0 : left.offset < right.offset;
    });
}

std::vector<TermTable::Entry>::const_iterator TermTable::lowerBound(std::string_view key) const {
    const std::uint64_t head = headOf(key);
    return std::ranges::partition_point(
        entries_, [&](const Entry& entry) { return entry.head != head ? entry.head < head : keyOf(entry) < key; });
}

std::span<const TermTable::Entry> TermTable::find(std::string_view key) const {
    const auto first = lowerBound(key);
    return {first, std::find_if(first, entries_.end(), [&](const Entry& entry) { return keyOf(entry) != key; })};
}

bool TermTable::hasKeyThatStartsWith(std::string_view start) const {
    const auto next = lowerBound(start);
    return next != entries_.end() && keyOf(*next).starts_with(start);
}

} // namespace revprobe
