#include "core/lexicon/lexicon.h"

#include <array>

namespace revprobe {
namespace resources {
std::string_view clinicalTerms();
std::string_view drugsLexicon();
std::string_view conditionsLexicon();
std::string_view proceduresLexicon();
std::string_view anatomyLexicon();
std::string_view wordingLexicon();
} // namespace resources

const Lexicon& Lexicon::builtIn() {
    static const std::array<ConceptFile, 5> files{{
        {"drugs.txt", resources::drugsLexicon()},
        {"conditions.txt", resources::conditionsLexicon()},
        {"procedures.txt", resources::proceduresLexicon()},
        {"anatomy.txt", resources::anatomyLexicon()},
        {"wording.txt", resources::wordingLexicon()},
    }};
    static const Lexicon lexicon(resources::clinicalTerms(), files);
    return lexicon;
}

const Lexicon* Lexicon::earlierBuiltIn(std::string_view identity) {
    if (identity != "c4b6feaf43c2") {
        return nullptr;
    }
    static const Lexicon withoutConcepts(resources::clinicalTerms());
    return &withoutConcepts;
}

} // namespace revprobe
