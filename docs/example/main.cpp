// Prints the words that the built-in detector flags: flags PAIRS_FILE [MODEL]
#include "core/text/offsets.h"
#include "core/workflow/check.h"
#include "core/workflow/results.h"

#include <iostream>

int main(int count, char** arguments) try {
    using namespace revprobe;
    if (count < 2) {
        std::cerr << "Usage: flags PAIRS_FILE [MODEL]\n";
        return 2;
    }
    const Job job{.onWarning = [](const Message& warning) { std::cerr << warning.text() << '\n'; }};
    const CheckResult checked = checkFiles({arguments[1]}, {.probing = {.model = count > 2 ? arguments[2] : ""}}, job);
    const float threshold = Scorer::require(checked.project).threshold();

    for (const Key key : checked.project.documents().all()) {
        const DocumentResult result = DocumentResult::load(checked.project, key);
        const Document& pair = result.document.content;
        const TextOffsets summary(pair.summary);
        for (const Flag& flag : result.flags(threshold)) {
            std::cout << pair.id << '\t' << flag.score << '\t' << summary.slice(flag.span) << '\n';
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
