#include "core/formats/documents/converter.h"

#include "core/base/child.h"

namespace revprobe {
namespace {

/// A package has its converters beside its programs, and a build uses those that it was configured with.
std::filesystem::path pathOf(const std::string& program) {
    std::error_code ignored;
    std::filesystem::path beside = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / program;
    if (beside.is_absolute() && std::filesystem::exists(beside, ignored)) {
        return beside;
    }
    return program == "pandoc" ? REVPROBE_PANDOC : std::filesystem::path(REVPROBE_PDFTOTEXT).replace_filename(program);
}

} // namespace

void Deadline::check() const {
    if (std::chrono::steady_clock::now() > end) {
        throw Error("reading it takes longer than the limit of %1 seconds", limits::secondsToRead);
    }
}

std::optional<std::string> runConverter(std::vector<std::string> command, std::string_view input,
                                        const Deadline& deadline, const Job& job) {
    command.front() = pathOf(command.front()).string();
    return filterThrough(command, input, [&](std::size_t written) {
        job.throwIfStopped();
        deadline.check();
        if (written > limits::archiveBytes) {
            throw Error("it unpacks to more than the limit of %1 MB", limits::archiveBytes / limits::megabyte);
        }
    });
}

} // namespace revprobe
