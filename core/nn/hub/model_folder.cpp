#include "core/nn/hub/model_folder.h"

#include "core/base/files.h"
#include "core/nn/hub/model_files.h"

namespace revprobe::hub {
namespace fs = std::filesystem;
namespace {

fs::path noteFor(const fs::path& folder, const std::vector<std::string>& names) {
    Digest key;
    for (const std::string& name : names) {
        const fs::path file = folder / name;
        const auto modified = static_cast<std::int64_t>(fs::last_write_time(file).time_since_epoch().count());
        key.add(file.string() + '\n' + std::to_string(fs::file_size(file)) + '\n' + std::to_string(modified) + '\n');
    }
    return userCacheFolder() / "revprobe" / "model-hashes" / key.finish();
}

/// The hash of what `sha256sum` prints for these files.
std::string hashFiles(const fs::path& folder, const std::vector<std::string>& names, const Job& job) {
    Progress progress{.stage = Message("Identifying the model"), .unit = Progress::Unit::Bytes};
    for (const std::string& name : names) {
        progress.total += static_cast<std::int64_t>(fs::file_size(folder / name));
    }
    Digest listing;
    for (const std::string& name : names) {
        Digest content;
        digestFile(folder / name, content, [&](std::int64_t bytes) {
            progress.done += bytes;
            job.report(progress);
        });
        listing.add(content.finish() + "  " + name + '\n');
    }
    return listing.finish();
}

} // namespace

void digestFile(const fs::path& file, Digest& digest, const std::function<void(std::int64_t)>& afterBlock) {
    std::ifstream in = openFile(file);
    std::string block(std::size_t{8} << 20, '\0');
    while (in.read(block.data(), std::ssize(block)).gcount() > 0) {
        digest.add(std::string_view(block).substr(0, in.gcount()));
        afterBlock(in.gcount());
    }
    if (in.bad()) {
        throw Error("%1: cannot read the file to its end", file);
    }
}

std::string folderRevision(const fs::path& folder, const std::vector<std::string>& names, const Job& job) {
    const fs::path note = noteFor(folder, names);
    std::string hash;
    std::ifstream(note) >> hash;
    if (!isSha256(hash)) {
        hash = hashFiles(folder, names, job);
        // A note that is lost or cut short costs only time.
        std::error_code ignored;
        fs::create_directories(note.parent_path(), ignored);
        std::ofstream(note) << hash << '\n';
    }
    return "sha256:" + hash;
}

} // namespace revprobe::hub
