#pragma once

#include "core/formats/native_format.h"
#include "tests/support/support.h"

namespace revprobe::test {

/// A random model of a few hundred kilobytes.
inline std::filesystem::path smallModel(std::string_view family = "smollm") {
    return repositoryFile("tests/oracle/models") / family;
}

/// A copy that a test may damage.
inline std::filesystem::path copyOfModel(const Scratch& scratch, std::string_view family) {
    std::filesystem::copy(smallModel(family), scratch.path(family));
    return scratch.path(family);
}

inline void replaceInFile(const std::filesystem::path& file, std::string_view old, std::string_view replacement) {
    std::string content = readFile(file);
    content.replace(content.find(old), old.size(), replacement);
    replaceFile(file, [&](std::ostream& out) { out << content; });
}

/// Short pairs, each with its own source, in which one drug is labelled.
inline Document labelledPair(int number) {
    const std::string days = std::to_string(number + 2);
    const std::string start = "You stayed " + days + " days. Take ";
    const auto at = static_cast<int>(start.size());
    return {.id = "pair-" + std::to_string(number),
            .source = "Admitted for " + days + " days with chest pain. Home on aspirin.",
            .summary = start + "warfarin, and rest at home.",
            .labels = std::vector<Label>{{{at, at + 8}, "medication_unsupported"}}};
}

inline std::string labelledPairs(int count, int first = 0) {
    std::string lines;
    for (int number = first; number < first + count; ++number) {
        lines += toNativeLine(labelledPair(number), nullptr) + "\n";
    }
    return lines;
}

} // namespace revprobe::test
