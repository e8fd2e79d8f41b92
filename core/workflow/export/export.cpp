#include "core/base/files.h"
#include "core/detector/detector_file.h"
#include "core/formats/export_keys.h"
#include "core/formats/native_format.h"
#include "core/workflow/export/formats.h"
#include "core/workflow/stored_explainer.h"

#include <algorithm>

namespace revprobe {
namespace {

struct ExportFormat {
    std::string_view name;
    void (*write)(const ExportContext&);
};

void needsFolder(const ExportContext& /*context*/) {
    throw Error("brat's files need a folder. Name one with -o.");
}

constexpr std::array formats{
    ExportFormat{"jsonl", exportJsonLines},     ExportFormat{"tokens", exportTokens},
    ExportFormat{"features", exportFeatures},   ExportFormat{"findings", exportFindings},
    ExportFormat{"history", exportHistory},     ExportFormat{"reviewed", exportReviewed},
    ExportFormat{"corrected", exportCorrected}, ExportFormat{"npz", exportNpz},
    ExportFormat{"bioc", exportBioC},           ExportFormat{"label-studio", exportLabelStudio},
    ExportFormat{"doccano", exportDoccano},     ExportFormat{"brat", needsFolder},
    ExportFormat{"shap", exportShap},           ExportFormat{"states", exportStates},
    ExportFormat{"trees", exportTrees},
};

bool isAmong(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs) {
    for (auto path = std::filesystem::canonical(file); path.has_relative_path(); path = path.parent_path()) {
        std::error_code missing;
        if (std::ranges::any_of(inputs,
                                [&](const auto& input) { return std::filesystem::equivalent(path, input, missing); })) {
            return true;
        }
    }
    return false;
}

} // namespace

void ExportContext::forEachKey(const std::function<void(Key)>& write) const {
    const std::vector<Key> keys = options.documents.empty() ? project.documents().all() : options.documents;
    for (std::int64_t done = 0; const Key key : keys) {
        job.report({Message("Exporting"), done++, std::ssize(keys)});
        write(key);
    }
}

void ExportContext::forEachDocument(const std::function<void(const DocumentResult&)>& write) const {
    forEachKey([&](Key key) { write(DocumentResult::load(project, key)); });
}

float thresholdFor(const ExportOptions& options, const Scorer* scorer) {
    if (options.threshold || scorer == nullptr) {
        return options.threshold.value_or(1);
    }
    return options.thresholdName.empty() ? scorer->threshold() : scorer->thresholdNamed(options.thresholdName);
}

std::string toJsonLine(const ScoredPair& pair, const std::vector<Flag>& flags) {
    CheckStatus status = pair.checkStatus();
    status.checked = true; // The lack of `flags` says otherwise.
    return toNativeLine(withCheckKeys(pair.document.content, status), pair.checked() ? &flags : nullptr,
                        pair.comparison.omissions);
}

void exportJsonLines(const ExportContext& context) {
    context.forEachDocument([&](DocumentResult result) {
        // With the labels as they were imported, so that the line imports again as the same pair.
        result.document = context.project.documents().loadVersion(result.document.version);
        const bool flagged = result.checked() && !result.flags(context.threshold).empty();
        const std::vector<Flag> flags =
            flagged ? explainerFor(context.project, context.scorer, result)->explainedFlags(context.threshold)
                    : std::vector<Flag>();
        context.out << toJsonLine(result, flags) << '\n';
    });
}

std::vector<std::string> exportFormats() {
    std::vector<std::string> names;
    names.reserve(formats.size());
    for (const ExportFormat& format : formats) {
        names.emplace_back(format.name);
    }
    return names;
}

void exportProject(const Project& project, const ExportOptions& options, std::ostream& out, const Job& job) {
    const auto* format = std::ranges::find(formats, options.format, &ExportFormat::name);
    if (format == formats.end()) {
        throw Error("Unknown export format \"%1\".", options.format);
    }
    project.snapshot([&] {
        const auto scorer = Scorer::active(project);
        if (const auto measurementSet = project.measurements().last();
            measurementSet && project.detectors().countScoredElsewhere(measurementSet->key) > 0) {
            job.warn(Message(
                "Scores and their tokens are from an earlier run than the last, which features are exported from."));
        }
        const Scorer* active = scorer ? &*scorer : nullptr;
        format->write({project, options, job, out, active, thresholdFor(options, active)});
    });
}

void exportProject(const Project& project, const ExportOptions& options, const std::filesystem::path& file,
                   const Job& job) {
    if (options.format == "brat") {
        std::ostream unused(nullptr);
        project.snapshot([&] { exportBrat({project, options, job, unused}, file); });
        return;
    }
    checkOutputFile(file);
    replacePrivateFile(file, [&](std::ostream& out) { exportProject(project, options, out, job); });
}

void saveDetector(const Detector& detector, const std::filesystem::path& file) {
    checkOutputFile(file);
    replacePrivateFile(file, [&](std::ostream& out) { out << serialize(detector); });
}

void checkOutputFile(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs) {
    if (std::filesystem::is_regular_file(file) && isAmong(file, inputs)) {
        throw Error("%1: this is one of the inputs, and will not be overwritten. Choose another name.", file);
    }
    if (std::filesystem::is_regular_file(file) && Project::looksLikeOne(file)) {
        throw Error("%1: this is a project or another database, and will not be overwritten. Choose another name.",
                    file);
    }
    if (!std::filesystem::is_directory(std::filesystem::absolute(file).parent_path())) {
        throw Error("%1: cannot write the file: its folder does not exist.", file);
    }
}

} // namespace revprobe
