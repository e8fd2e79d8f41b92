#include "core/evaluation/splits.h"
#include "core/workflow/export/formats.h"
#include "core/workflow/export/numpy_archive.h"

namespace revprobe {

void exportNpz(const ExportContext& context) {
    Columns columns;
    NumpyArray features{"features", "<f4"};
    TokenRows tokens;
    std::vector<std::shared_ptr<const Document>> kept;
    std::vector<const Document*> documents;
    std::vector<std::string> notices;
    std::vector<std::string> leftOut;
    const auto add = [&](const DocumentResult& result, const Example* example, const Matrix& rows) {
        if (example == nullptr) {
            leftOut.push_back(result.document.content.id);
            return;
        }
        features.add(rows.values);
        tokens.add(example->document->id,
                   {.tokens = example->tokens, .labels = example->labels, .unsure = result.unsure});
        documents.push_back(kept.emplace_back(example->document).get());
        notices.push_back(codesOf(result.checkStatus().notices()));
    };
    visitFeatures(context, [&](const Columns& names) { columns = names; }, add);
    NumpyArray groups{"group", "<i4", tokens.shape()};
    groups.add(pickRows(groupDocuments(documents), tokens.documents()));
    features.shape = tokens.shape(columns.size());
    std::vector<NumpyArray> arrays{textArray("feature_names", columns), textArray("doc_notices", notices),
                                   textArray("not_probed", leftOut), groups};
    arrays.push_back(std::move(features));
    tokens.write(std::move(arrays), context.out);
}

} // namespace revprobe
