#include "core/evaluation/splits.h"
#include "core/formats/zip_writer.h"
#include "core/text/offsets.h"
#include "core/workflow/export/formats.h"

#include <bit>
#include <ostream>

namespace revprobe {
namespace {

static_assert(std::endian::native == std::endian::little);

/// A file in NumPy's .npy format.
struct NumpyArray {
    std::string name;
    std::string type;
    std::string shape;
    std::string bytes;

    template <typename Values>
    void add(const Values& values) {
        bytes += Blob::of(values).bytes;
    }

    void addHeader() {
        constexpr std::size_t lead = 10;
        std::string header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + ")}";
        header.resize((lead + header.size()) / 64 * 64 + 63 - lead, ' ');
        header += '\n';
        const std::array size{static_cast<std::uint16_t>(header.size())};
        bytes.insert(0, std::string("\x93NUMPY\x01\0", 8).append(Blob::of(size).bytes) + header);
    }
};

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

void writeArchive(std::vector<NumpyArray>& arrays, std::ostream& out) {
    std::vector<ZipMember> members;
    for (NumpyArray& array : arrays) {
        array.addHeader();
        members.push_back({array.name + ".npy", array.bytes});
    }
    writeZip(members, out);
}

} // namespace

void exportNpz(const ExportContext& context) {
    Columns columns;
    NumpyArray features{"features", "<f4"};
    std::map<std::string, std::vector<std::int32_t>> numbers{
        {"doc", {}}, {"token", {}}, {"token_id", {}}, {"start", {}}, {"end", {}}, {"label", {}}, {"group", {}}};
    std::vector<std::shared_ptr<const Document>> kept;
    std::vector<const Document*> documents;
    std::vector<std::string> ids;
    std::vector<std::string> notices;
    std::vector<std::string> leftOut;
    const auto add = [&](const DocumentResult& result, const Example* example, const Matrix& rows) {
        if (example == nullptr) {
            leftOut.push_back(result.document.content.id);
            return;
        }
        features.add(rows.values);
        const ScoredPair labelled{.tokens = example->tokens, .labels = example->labels, .unsure = result.unsure};
        for (int i = 0; i < example->tokens.size(); ++i) {
            const auto label = labelled.labelOf(i);
            numbers["doc"].push_back(static_cast<int>(ids.size()));
            numbers["token"].push_back(i);
            numbers["token_id"].push_back(example->tokens[i].id);
            numbers["start"].push_back(example->tokens[i].span.start);
            numbers["end"].push_back(example->tokens[i].span.end);
            numbers["label"].push_back(label ? static_cast<int>(*label) : -1);
        }
        documents.push_back(kept.emplace_back(example->document).get());
        ids.push_back(example->document->id);
        notices.push_back(codesOf(result.checkStatus().notices()));
    };
    visitFeatures(context, [&](const Columns& names) { columns = names; }, add);
    std::ranges::transform(numbers["doc"], std::back_inserter(numbers["group"]),
                           [groups = groupDocuments(documents)](int document) { return groups[document]; });
    const std::string tokens = std::to_string(numbers["doc"].size()) + ",";
    features.shape = tokens + std::to_string(columns.size());
    std::vector<NumpyArray> arrays{textArray("feature_names", columns), textArray("doc_ids", ids),
                                   textArray("doc_notices", notices), textArray("not_probed", leftOut)};
    arrays.push_back(std::move(features));
    for (const auto& [name, values] : numbers) {
        arrays.emplace_back(NumpyArray{name, "<i4", tokens}).add(values);
    }
    writeArchive(arrays, context.out);
}

} // namespace revprobe
