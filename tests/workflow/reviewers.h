#pragma once

#include "core/workflow/export/export.h"
#include "core/workflow/probe.h"
#include "core/workflow/review/editor.h"
#include "tests/workflow/projects.h"

#include <sstream>

namespace revprobe::test {

/// Of "You stayed 2 days. Take warfarin, and rest at home."
inline constexpr Span days{11, 17}, drug{24, 32}, home{46, 50};

inline std::string openPairs(int count) {
    std::string lines;
    for (int number = 0; number < count; ++number) {
        Document pair = labelledPair(number);
        pair.labels.reset();
        lines += toNativeLine(pair, nullptr) + "\n";
    }
    return lines;
}

inline Finding corrected(Span span, const std::string& words) {
    return {.span = span, .verdict = Verdict::Confirmed, .correction = words};
}

inline ReviewStep say(const Project& project, const char* reviewer, std::vector<Finding> findings, Key document = 1) {
    return ReviewEditor(project, document, reviewer).record(project, ReviewAction::Mark, std::move(findings));
}

inline ReviewStep sign(const Project& project, const char* reviewer, Key document = 1) {
    return ReviewEditor(project, document, reviewer).signOff(project, 2, "setting");
}

inline ReviewStep checkAgain(const Project& project, const char* reviewer, Key document = 1) {
    const ReviewEditor editor(project, document, reviewer);
    return editor.rewrite(project, editor.draft(), 2);
}

inline QString exported(const Project& project, const char* format) {
    std::ostringstream out;
    exportProject(project, {format}, out);
    return QString::fromStdString(out.str());
}

inline ProbeOptions withModel() {
    return {.model = smallModel("qwen3").string(), .runtime = {DeviceChoice::Cpu}};
}

} // namespace revprobe::test
