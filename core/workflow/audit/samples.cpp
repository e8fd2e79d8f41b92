#include "core/workflow/audit/samples.h"

namespace revprobe {

std::vector<AuditLetter> auditLetters(const Project& project) {
    std::vector<AuditLetter> letters = project.audit().letters();
    addMonths(letters);
    return letters;
}

std::vector<Key> drawSample(const Project& project, const SampleDesign& design) {
    std::vector<Key> drawn;
    project.transaction([&] {
        std::vector<AuditLetter> letters = project.audit().letters();
        if (countDrawable(letters) == 0) {
            throw Error(
                "There is nothing to draw: each letter is signed off, labelled, or covered by an earlier sample.");
        }
        const Key draw = project.audit().lastDraw() + 1;
        drawLots(letters, draw, design);
        project.audit().saveDraw(letters, draw);
        for (const AuditLetter& letter : letters) {
            if (letter.lot && letter.lot->draw == draw && letter.lot->drawn) {
                drawn.push_back(letter.document);
            }
        }
    });
    return drawn;
}

void discardLastSample(const Project& project) {
    project.audit().discardDraw(project.audit().lastDraw());
}

} // namespace revprobe
