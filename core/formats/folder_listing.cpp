#include "core/formats/folder_listing.h"

#include "core/formats/brat.h"
#include "core/formats/documents/document_text.h"
#include "core/formats/note_dates.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace revprobe {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

/// The last words of a path that name a role, and the path without them: "a/12_BHC" gives the source and "a/12".
std::pair<std::optional<Role>, std::string> roleIn(const std::string& path) {
    constexpr std::string_view separators = " _-./";
    std::string spaced = " " + path + " ";
    std::ranges::transform(spaced, spaced.begin(), [&](char letter) {
        return separators.find(letter) != std::string_view::npos ? ' ' : static_cast<char>(std::tolower(letter & 0xFF));
    });
    std::optional<Role> found;
    Span place;
    for (const Role role : {Role::Source, Role::Summary}) {
        std::vector<std::string_view> names(usualHeaders(role).begin(), usualHeaders(role).end());
        names.emplace_back(role == Role::Source ? "sources" : "summaries");
        names.emplace_back(role == Role::Source ? "notes" : "instructions");
        for (const std::string_view name : names) {
            const std::size_t at = spaced.rfind(" " + std::string(name) + " ");
            if (at != std::string::npos && at + name.size() > place.end) {
                found = role;
                place = {static_cast<int>(at), static_cast<int>(at + name.size())};
            }
        }
    }
    std::string id = path;
    if (found) {
        id.erase(std::max(0, place.start - 1), place.size() + 1);
    }
    return {found, id};
}

/// The words of a file's name, without its date.
std::set<std::string> wordsOf(const fs::path& file) {
    std::string name = nameOf(file);
    const std::string date = findDate(name);
    std::istringstream words(plainHeader(name.erase(name.find(date), date.size())));
    return {std::istream_iterator<std::string>(words), {}};
}

bool isLetter(const fs::path& file) {
    const std::set<std::string> words = wordsOf(file);
    const auto has = [&](const char* word) { return words.contains(word); };
    return (has("letter") || has("summary") || has("instructions")) &&
           std::ranges::none_of(std::array{"referral", "clinic", "admission", "transfer", "previous"}, has);
}

/// Unset unless the files are one letter and its notes. A name or a number in the letter's name must be in theirs
/// too, so that "3_summary" is never checked against "4_source".
std::optional<FolderEntry> asPatientFolder(const Paths& files) {
    FolderEntry entry{.isPatientFolder = true};
    std::ranges::partition_copy(files, std::back_inserter(entry.summaries), std::back_inserter(entry.sources),
                                isLetter);
    if (entry.summaries.size() != 1 || entry.sources.empty()) {
        return std::nullopt;
    }
    const auto idOf = [](const fs::path& file) { return roleIn(" " + nameOf(file)).second; };
    if (files.size() == 2 && idOf(files[0]) == idOf(files[1])) {
        return std::nullopt;
    }
    for (const std::string& word : wordsOf(entry.summaries[0])) {
        const bool ordinary =
            isAmong(word, {"letter", "summary", "instructions", "discharge", "patient", "hospital", "gp",    "to",
                           "for",    "the",     "of",           "after",     "visit",   "draft",    "final", "signed",
                           "ai",     "dc",      "v1",           "v2",        "v3",      "copy"});
        const auto hasIt = [&](const fs::path& file) { return wordsOf(file).contains(word); };
        if (!ordinary && !std::ranges::all_of(files, hasIt)) {
            return std::nullopt;
        }
    }
    return entry;
}

bool isHidden(const fs::path& relative) {
    // Word keeps a lock file beside an open document.
    return std::ranges::any_of(relative, [](const fs::path& part) {
        return part.string().starts_with('.') || part.string().starts_with("~$") || part == "Thumbs.db" ||
               part == "desktop.ini";
    });
}

} // namespace

const fs::path& FolderEntry::first() const {
    if (!summaries.empty()) {
        return summaries.front();
    }
    return sources.empty() ? wholes.front() : sources.front();
}

FolderListing listFolder(const fs::path& folder) {
    FolderListing listing;
    std::map<fs::path, Paths> byFolder;
    for (const fs::directory_entry& item : fs::recursive_directory_iterator(folder)) {
        const fs::path relative = item.path().lexically_relative(folder);
        if (!item.is_regular_file() || isHidden(relative) || isAmong(endingOf(relative), {".ann", bratCleanEnding})) {
            continue;
        }
        if (!hasDocumentEnding(relative) || nameOf(relative) == "README") {
            listing.ignored.push_back(item.path());
        } else if (findInvalidUtf8(relative.generic_string())) {
            throw Error("%1: the file's name is not UTF-8. Rename it.", item.path());
        } else {
            byFolder[relative.parent_path()].push_back(item.path());
        }
    }
    std::ranges::sort(listing.ignored);
    for (auto& [inner, files] : byFolder) {
        std::ranges::sort(files);
        if (auto entry = asPatientFolder(files)) {
            std::ranges::copy_if(listing.ignored, std::back_inserter(entry->ignored), [&](const fs::path& file) {
                return file.parent_path() == entry->first().parent_path();
            });
            const fs::path name = inner.empty() ? (fs::canonical(folder)).filename() : inner;
            listing.entries[name.generic_string() + "/"] = std::move(*entry);
            continue;
        }
        for (const fs::path& file : files) {
            const auto [role, id] = roleIn((inner / nameOf(file)).generic_string());
            FolderEntry& entry = listing.entries[id];
            if (!role) {
                entry.wholes.push_back(file);
            } else {
                (role == Role::Source ? entry.sources : entry.summaries).push_back(file);
            }
        }
    }
    return listing;
}

} // namespace revprobe
