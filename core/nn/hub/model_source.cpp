#include "core/nn/hub/model_source.h"

#include "core/nn/hub/download.h"
#include "core/nn/hub/model_files.h"
#include "core/nn/hub/model_folder.h"

namespace revprobe {
namespace fs = std::filesystem;
using namespace hub;
namespace {

/// The model, if it is a folder or in the cache; nothing if the hub may have it. A folder's revision is left empty.
std::optional<LocalModel> findOnDisk(const ModelRequest& request, const Settings& settings) {
    const fs::path path = expandHome(request.name);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        const fs::path folder = fs::canonical(path);
        neededFiles(folder, request.files);
        return LocalModel{.name = folder.string(), .folder = folder};
    }
    if (fs::exists(path, ignored)) {
        throw Error("%1: this is a file. Give the folder that holds the model.", path);
    }
    if (!isModelId(request.name)) {
        throw Error("%1: there is no such folder. Give a model's folder, or a hub id such as owner/name.",
                    request.name);
    }
    if (!request.revision.empty() && !isSha1(request.revision)) {
        throw Error("%1: the revision %2 is not a commit of the hub. If it came from a folder, give that folder.",
                    request.name, request.revision);
    }
    const HubCache cache(settings, request.name);
    if (const auto commit = cache.completeCommit(request)) {
        return LocalModel{.name = request.name, .folder = cache.snapshot(*commit), .revision = *commit};
    }
    // "models/mine" beside a folder "models" is a mistyped path, and local names are not the hub's business.
    if (fs::is_directory(path.parent_path(), ignored)) {
        throw Error("%1: there is no such folder in %2. If you mean the hub's model, start from another folder.",
                    request.name, fs::absolute(path.parent_path()));
    }
    if (settings.offline) {
        throw Error("%1 is not downloaded yet, and --offline or HF_HUB_OFFLINE is set. Unset it, or copy the model to "
                    "this computer and give its folder.",
                    request.name);
    }
    return std::nullopt;
}

/// One file of the revision to download, which settles the commit for the rest.
RemoteFile firstFile(const ModelRequest& request, HubClient& client, const HubCache& cache) {
    const std::string name = descriptionFiles(request.files).front();
    if (!request.revision.empty()) {
        return client.require(request.revision, name);
    }
    // Finishing the cached commit keeps what is there, unless the hub has dropped it.
    const auto cached = cache.mainCommit();
    const auto file = cached ? client.find(*cached, name) : std::nullopt;
    return file ? *file : client.require("main", name);
}

std::vector<RemoteFile> listFiles(const ModelRequest& request, HubClient& client, const HubCache& cache) {
    const RemoteFile first = firstFile(request, client, cache);
    std::map<std::string, std::optional<RemoteFile>> known{{first.name, first}};
    const auto find = [&](const std::string& name) {
        if (!known.contains(name)) {
            known[name] = client.find(first.commit, name);
        }
        return known[name];
    };
    const FileSource source{.has = [&](const std::string& name) { return find(name).has_value(); },
                            .read = [&](const std::string& name) { return downloadText(client, *find(name)); }};
    std::vector<RemoteFile> files;
    for (const std::string& name : neededFiles(request.name, request.files, source)) {
        files.push_back(*find(name));
    }
    return files;
}

} // namespace

void forbidDownloads() {
#ifdef _WIN32
    _putenv_s("HF_HUB_OFFLINE", "1");
#else
    setenv("HF_HUB_OFFLINE", "1", 1);
#endif
}

bool downloadsAreForbidden() {
    return hub::Settings::fromEnvironment().offline;
}

bool isOnDisk(const ModelRequest& request) {
    try {
        return findOnDisk(request, Settings::fromEnvironment()).has_value();
    } catch (const std::exception&) {
        return false;
    }
}

std::int64_t downloadSize(const ModelRequest& request, const Job& job) {
    const Settings settings = Settings::fromEnvironment();
    if (findOnDisk(request, settings)) {
        return 0;
    }
    const HubCache cache(settings, request.name);
    HubClient client(settings, request.name, job);
    std::int64_t bytes = 0;
    for (const RemoteFile& file : listFiles(request, client, cache)) {
        bytes += cache.missingBytes(file);
    }
    return bytes;
}

LocalModel fetchModel(const ModelRequest& request, const Job& job) {
    const Settings settings = Settings::fromEnvironment();
    if (auto model = findOnDisk(request, settings)) {
        if (model->revision.empty() && request.files == ModelRequest::Files::All) {
            model->revision = folderRevision(model->folder, neededFiles(model->folder, request.files), job);
        }
        return *model;
    }
    const HubCache cache(settings, request.name);
    HubClient client(settings, request.name, job);
    const std::vector<RemoteFile> files = listFiles(request, client, cache);
    downloadFiles(client, cache, files, job);
    const std::string& commit = files.front().commit;
    if (request.revision.empty()) {
        cache.setMainCommit(commit);
    }
    return {.name = request.name, .folder = cache.snapshot(commit), .revision = commit};
}

} // namespace revprobe
