#include "core/workflow/export/numpy_archive.h"

#include "core/formats/zip_writer.h"
#include "core/text/offsets.h"

#include <bit>

namespace revprobe {
namespace {

static_assert(std::endian::native == std::endian::little);

void addHeader(NumpyArray& array) {
    constexpr std::size_t lead = 10;
    std::string header = "{'descr': '" + array.type + "', 'fortran_order': False, 'shape': (" + array.shape + ")}";
    header.resize((lead + header.size()) / 64 * 64 + 63 - lead, ' ');
    header += '\n';
    const std::array size{static_cast<std::uint16_t>(header.size())};
    array.bytes.insert(0, std::string("\x93NUMPY\x01\0", 8).append(Blob::of(size).bytes) + header);
}

} // namespace

NumpyArray textArray(const char* name, const std::vector<std::string>& texts) {
    int longest = 1;
    for (const std::string& text : texts) {
        longest = std::max(longest, TextOffsets(text).size());
    }
    NumpyArray array{name, "<U" + std::to_string(longest), std::to_string(texts.size()) + ","};
    for (const std::string& text : texts) {
        const TextOffsets offsets(text);
        std::u32string padded(longest, 0);
        for (int i = 0; i < offsets.size(); ++i) {
            padded[i] = offsets.at(i);
        }
        array.add(padded);
    }
    return array;
}

void TokenRows::add(const std::string& id, const ScoredPair& pair) {
    for (int i = 0; i < pair.tokens.size(); ++i) {
        const auto label = pair.labelOf(i);
        numbers_["doc"].push_back(static_cast<int>(ids_.size()));
        numbers_["token"].push_back(i);
        numbers_["token_id"].push_back(pair.tokens[i].id);
        numbers_["start"].push_back(pair.tokens[i].span.start);
        numbers_["end"].push_back(pair.tokens[i].span.end);
        numbers_["label"].push_back(label ? static_cast<int>(*label) : -1);
    }
    ids_.push_back(id);
}

std::string TokenRows::shape(std::optional<std::size_t> columns) const {
    return std::to_string(documents().size()) + "," + (columns ? std::to_string(*columns) : "");
}

void TokenRows::write(std::vector<NumpyArray> arrays, std::ostream& out) const {
    arrays.push_back(textArray("doc_ids", ids_));
    for (const auto& [name, values] : numbers_) {
        arrays.emplace_back(NumpyArray{name, "<i4", shape()}).add(values);
    }
    std::vector<ZipMember> members;
    for (NumpyArray& array : arrays) {
        addHeader(array);
        members.push_back({array.name + ".npy", array.bytes});
    }
    writeZip(members, out);
}

} // namespace revprobe
