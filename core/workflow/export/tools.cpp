#include "core/base/files.h"
#include "core/formats/brat.h"
#include "core/formats/export_keys.h"
#include "core/formats/tool_formats.h"
#include "core/text/words.h"
#include "core/workflow/export/formats.h"

#include <utility>

namespace revprobe {
namespace {

namespace fs = std::filesystem;

/// Safe on every system, and unlike the earlier ones in any letter case.
std::string fileNameFor(std::string id, std::set<std::string>& taken) {
    constexpr std::size_t longest = 100;
    id.resize(std::min(id.size(), longest));
    std::ranges::replace_if(
        id, [](unsigned char letter) { return letter > 127 || (std::isalnum(letter) == 0 && letter != '-'); }, '_');
    std::string name = id;
    for (int number = 2; !taken.insert(foldCase(name)).second; ++number) {
        name = id + "_" + std::to_string(number);
    }
    return name;
}

/// With its labels as they were imported, which are what an annotation tool works on.
Document forAnnotation(const ExportContext& context, const DocumentResult& result) {
    return withCheckKeys(context.project.documents().loadVersion(result.document.version).content,
                         result.checkStatus());
}

} // namespace

void exportBioC(const ExportContext& context) {
    context.out << bioCStart;
    context.forEachDocument([&](const DocumentResult& result) {
        const Document document = forAnnotation(context, result);
        try {
            context.out << toBioCDocument(document);
        } catch (const Error& error) {
            throw Error("Document %1 cannot be written as BioC: %2.", document.id, error.message());
        }
    });
    context.out << bioCEnd;
}

void exportLabelStudio(const ExportContext& context) {
    context.out << '[';
    const char* separator = "\n";
    context.forEachDocument([&](const DocumentResult& result) {
        const std::vector<Flag> flags = result.flags(context.threshold);
        context.out << std::exchange(separator, ",\n")
                    << toLabelStudioTask(forAnnotation(context, result), result.scores.empty() ? nullptr : &flags);
    });
    context.out << "\n]\n";
}

void exportDoccano(const ExportContext& context) {
    context.forEachDocument(
        [&](const DocumentResult& result) { context.out << toDoccanoLine(forAnnotation(context, result)) << '\n'; });
}

void exportBrat(const ExportContext& context, const fs::path& folder) {
    const fs::path target = (fs::absolute(folder) / "").parent_path();
    if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
        throw Error("%1: brat's files go into a new or empty folder.", folder);
    }
    const fs::path draft = draftOf(target);
    createFolder(draft);
    try {
        fs::permissions(draft, fs::perms::owner_all);
        std::set<std::string> taken;
        std::string notices;
        context.forEachDocument([&](const DocumentResult& result) {
            const Document document = forAnnotation(context, result);
            const std::string name = fileNameFor(document.id, taken);
            const auto write = [&](const std::string& ending, const std::string& text) {
                replacePrivateFile(draft / (name + ending), [&](std::ostream& out) { out << text; });
            };
            write(".source.txt", document.source);
            write(".summary.txt", document.summary);
            if (document.labels) {
                write(".summary.ann", toBratAnnotations(document));
            }
            if (document.labels && document.labels->empty()) {
                write(".summary" + std::string(bratCleanEnding), "");
            }
            if (const std::string codes = codesOf(result.checkStatus().notices()); !codes.empty()) {
                notices.append(name).append(" ").append(codes).append("\n");
            }
        });
        if (!notices.empty()) {
            replacePrivateFile(draft / "NOTICES", [&](std::ostream& out) { out << notices; });
        }
        fs::rename(draft, target);
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(draft, ignored);
        throw;
    }
}

} // namespace revprobe
