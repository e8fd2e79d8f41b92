#include "core/workflow/examples.h"
#include "core/workflow/export/formats.h"
#include "core/workflow/export/numpy_archive.h"

#include <ostream>

namespace revprobe {

void exportShap(const ExportContext& context) {
    const Scorer scorer = Scorer::require(context.project);
    TokenRows rows;
    Columns columns;
    NumpyArray shap{"shap", "<f4"};
    NumpyArray values{"values", "<f4"};
    NumpyArray base{"base", "<f4"};
    NumpyArray scores{"score", "<f4"};
    std::vector<std::string> leftOut;
    context.forEachDocument([&](const DocumentResult& result) {
        const auto explainer = scorer.explainerOf(result);
        if (!explainer || (!columns.empty() && columns != explainer->attribution().columns())) {
            leftOut.push_back(result.document.content.id);
            return;
        }
        columns = explainer->attribution().columns();
        const Matrix all = explainer->attribution().shap();
        for (std::size_t token = 0; token < all.rows(); ++token) {
            shap.add(all.row(token).first(columns.size()));
            base.add(all.row(token).last(1));
        }
        values.add(explainer->attribution().values().values);
        scores.add(result.scores);
        rows.add(result.document.content.id, result);
    });
    if (!leftOut.empty()) {
        context.job.warn(Message("Documents that have no rows: %1. They are in left_out.", leftOut.size()));
    }
    shap.shape = values.shape = rows.shape(columns.size());
    base.shape = scores.shape = rows.shape();
    rows.write({textArray("feature_names", columns), textArray("left_out", leftOut), shap, values, base, scores},
               context.out);
}

void exportStates(const ExportContext& context) {
    const MeasurementStore store = context.project.measurements();
    const Key set = requireMeasurements(context.project).key;
    TokenRows rows;
    std::vector<std::string> names;
    std::vector<NumpyArray> arrays;
    std::vector<std::string> leftOut;
    context.forEachKey([&](Key key) {
        const DocumentResult result = DocumentResult::loadLabelled(context.project, key);
        const std::vector<std::string> kept = store.stateNames(set, result.document.version);
        if (kept.empty() || result.measurementSet != set || !std::ranges::includes(kept, names)) {
            leftOut.push_back(result.document.content.id);
            return;
        }
        names = names.empty() ? kept : names;
        arrays.resize(names.size());
        rows.add(result.document.content.id, result);
        for (std::size_t index = 0; index < names.size(); ++index) {
            const StateTable table = store.loadStates(set, result.document.version, names[index], result.tokens.size());
            arrays[index] = {names[index], "<f2", rows.shape(table.columns), std::move(arrays[index].bytes)};
            arrays[index].add(table.values);
        }
    });
    if (arrays.empty()) {
        throw Error("%1: no hidden states were kept. Run `probe --keep-states always` first.", context.project.file());
    }
    if (!leftOut.empty()) {
        context.job.warn(Message("Documents that have no rows: %1. They are in left_out.", leftOut.size()));
    }
    arrays.push_back(textArray("left_out", leftOut));
    rows.write(std::move(arrays), context.out);
}

void exportTrees(const ExportContext& context) {
    const Scorer scorer = Scorer::require(context.project);
    context.out << scorer.detector().classifier.booster.toXgboostJson(scorer.detector().columns) << '\n';
}

} // namespace revprobe
