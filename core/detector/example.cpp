#include "core/detector/example.h"

#include "core/evaluation/twins.h"

namespace revprobe {

std::vector<std::optional<std::size_t>> findTwins(const Examples& examples) {
    const Document unknown;
    std::vector<const Document*> documents;
    documents.reserve(examples.size());
    for (const Example* example : examples) {
        documents.push_back(example->document ? example->document.get() : &unknown);
    }
    return findTwins(documents);
}

} // namespace revprobe
