#include "core/formats/json_records.h"
#include "core/formats/limits.h"
#include "core/lexicon/vocabulary/entity_types.h"
#include "core/lexicon/vocabulary/readers.h"

#include <algorithm>

namespace revprobe {
namespace fs = std::filesystem;
namespace {

struct Reader {
    void (*read)(LineReader&, VocabularyBuilder&, const Job&);
    const char* name = nullptr; ///< Where the files' names are always the same.
};

/// A release is several files, and a user may pick its folder or any of them.
fs::path mainFile(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_directory(path, ignored)) {
        const std::string name = plainName(path.filename().string());
        const bool isUmls = name.starts_with("mr") && name.ends_with("rrf") && !name.starts_with("mrconso");
        const bool isMeddra = plainName(path.extension().string()) == "asc" && !name.starts_with("llt");
        if (!(isUmls || isMeddra) || !fs::exists(path, ignored)) {
            return path;
        }
        const char* wanted = isUmls ? "MRCONSO.RRF" : "llt.asc";
        if (const auto file = fileIn(path.parent_path(), wanted)) {
            return *file;
        }
        throw Error("%1: the terms are in %2, which is not beside this file", path, wanted);
    }
    for (const fs::path& folder : {path, path / "META", path / "MedAscii", path / "rrf"}) {
        for (const char* name : {"MRCONSO.RRF", "llt.asc", "RXNCONSO.RRF"}) {
            if (const auto file = fileIn(folder, name)) {
                return *file;
            }
        }
    }
    throw Error("%1: the folder has neither MRCONSO.RRF (UMLS), RXNCONSO.RRF (RxNorm) nor llt.asc (MedDRA)", path);
}

/// Before any term is kept, since the terms take far more time and memory than counting.
void refuseIfTooLarge(const fs::path& file, const Job& job) {
    std::error_code unknown;
    const std::uintmax_t size = fs::file_size(file, unknown);
    if (unknown || size <= limits::vocabularyLines) {
        return;
    }
    // The reading that follows gives the warnings.
    const Job quiet{job.onProgress, {}, job.stop};
    std::size_t count = 0;
    for (LineReader lines(file, quiet);
         size <= limits::vocabularyBytes && count <= limits::vocabularyLines && lines.next();) {
        ++count;
    }
    if (size > limits::vocabularyBytes || count > limits::vocabularyLines) {
        throw Error("%1: a vocabulary may have at most %2 lines and %3 MB. Choose fewer sources or languages.", file,
                    limits::vocabularyLines, limits::vocabularyBytes / limits::megabyte);
    }
}

Reader readerFor(const LineReader& lines) {
    std::string_view head = lines.head();
    head.remove_prefix(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
    if (head.starts_with('<') || head.find('\0') != head.npos) {
        throw Error("%1: unknown format: expected UMLS, RxNorm, MedDRA, OBO, a table of terms or spaCy's JSON",
                    lines.file());
    }
    const std::string_view first = head.substr(0, head.find_first_of("\r\n"));
    const std::string name = plainName(lines.file().filename().string());
    if (name.starts_with("rxnconso") ||
        (first.find("|ENG|") != first.npos && !first.starts_with('C') && std::ranges::count(first, '|') >= 17)) {
        return {readRxNorm, "RxNorm"};
    }
    if (name.starts_with("mrconso") || (first.starts_with('C') && std::ranges::count(first, '|') >= 17)) {
        return {readUmls, "UMLS"};
    }
    if (name == "lltasc" || std::ranges::count(first, '$') >= 9) {
        return {readMeddra, "MedDRA"};
    }
    if (first.starts_with("format-version:") || first.starts_with("[Term]") || head.find("\n[Term]") != head.npos) {
        return {readObo};
    }
    // A term may start with a bracket too, as "[18F]fluorodeoxyglucose" does.
    const bool bracketedTerm = head.starts_with('[') && head.find_first_not_of("[ \t\r\n") != head.find('{');
    const bool isJson = (looksLikeJson(head) && !bracketedTerm) || head.find("\n{\"") != head.npos;
    return {isJson ? readSpacy : readTable};
}

} // namespace

std::optional<fs::path> fileIn(const fs::path& folder, std::string_view name) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const std::string found = entry.path().filename().string();
        if (found.size() == name.size() && plainName(found) == plainName(name)) {
            return folder / found;
        }
    }
    return std::nullopt;
}

Vocabulary readVocabulary(const fs::path& path, const Job& job) {
    LineReader lines(mainFile(path), job);
    const Reader reader = readerFor(lines);
    refuseIfTooLarge(lines.file(), job);
    VocabularyBuilder builder;
    reader.read(lines, builder, job);
    return builder.finish(reader.name != nullptr ? reader.name : path.stem().string(), lines.file(), job);
}

} // namespace revprobe
