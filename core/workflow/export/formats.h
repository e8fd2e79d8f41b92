#pragma once

#include "core/workflow/export/export.h"
#include "core/workflow/results.h"
#include "core/workflow/scorer.h"

namespace revprobe {

struct ExportContext {
    const Project& project;
    const ExportOptions& options;
    const Job& job;
    std::ostream& out;
    const Scorer* scorer = nullptr; ///< Null if the project has no detector.
    float threshold = 1;

    void forEachKey(const std::function<void(Key)>& write) const;
    void forEachDocument(const std::function<void(const DocumentResult&)>& write) const;
};

/// Gives the chosen feature set's columns, then each document: with its rows if it is probed, else with null.
void visitFeatures(const ExportContext& context, const std::function<void(const Columns&)>& onColumns,
                   const std::function<void(const DocumentResult&, const Example*, const Matrix&)>& onDocument);

void exportJsonLines(const ExportContext& context);
void exportTokens(const ExportContext& context);
void exportFeatures(const ExportContext& context);
void exportNpz(const ExportContext& context);
void exportShap(const ExportContext& context);
void exportStates(const ExportContext& context);
void exportTrees(const ExportContext& context);
void exportFindings(const ExportContext& context);
void exportHistory(const ExportContext& context);
void exportReviewed(const ExportContext& context);
void exportCorrected(const ExportContext& context);
void exportBioC(const ExportContext& context);
void exportLabelStudio(const ExportContext& context);
void exportDoccano(const ExportContext& context);
/// The folder appears whole or not at all.
void exportBrat(const ExportContext& context, const std::filesystem::path& folder);

} // namespace revprobe
