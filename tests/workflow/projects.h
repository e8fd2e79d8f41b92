#pragma once

#include "core/store/project.h"
#include "core/workflow/documents/import.h"
#include "tests/support/models.h"

namespace revprobe::test {

inline Project imported(const Scratch& scratch, const std::string& pairs, const char* name = "project") {
    importPairs(scratch.path(name), {scratch.write("pairs.jsonl", pairs)});
    return Project::open(scratch.path(name));
}

inline Job collecting(QString& warnings) {
    return {.onWarning = [&warnings](const Message& warning) { warnings += QString::fromStdString(warning.text()); }};
}

} // namespace revprobe::test
