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

} // namespace revprobe
