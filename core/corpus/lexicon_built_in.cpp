#include "core/corpus/lexicon.h"

namespace revprobe {
namespace resources {
std::string_view clinicalTerms();
} // namespace resources

const Lexicon& Lexicon::builtIn() {
    static const Lexicon lexicon(resources::clinicalTerms());
    return lexicon;
}

} // namespace revprobe
