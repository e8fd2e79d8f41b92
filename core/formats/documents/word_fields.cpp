#include "core/formats/documents/word_fields.h"

#include <unicode/unistr.h>

#include <iomanip>
#include <sstream>

namespace revprobe {

bool WordField::addTo(TextBuilder& text, Look look) const {
    std::istringstream words(instruction);
    std::string name;
    words >> name;
    if (name == "FORMCHECKBOX") {
        text.addCheckBox(choice == 1, look);
    } else if (name == "FORMDROPDOWN" && choice < entries.size()) {
        text.add(entries[choice], look);
    } else if (name == "SYMBOL") {
        std::string code;
        std::string font;
        words >> code;
        for (std::string word; words >> word;) {
            if (word == "\\f") {
                words >> std::quoted(font);
            }
        }
        addSymbol(text, font, std::strtol(code.c_str(), nullptr, code.starts_with("0x") ? 16 : 10), look);
    } else {
        return false;
    }
    return true;
}

void addSymbol(TextBuilder& text, std::string_view font, long code, Look look) {
    look.font = symbolFontNamed(font);
    const bool valid = code >= ' ' && code <= 0xFFFF;
    std::string character;
    icu::UnicodeString(static_cast<UChar32>(valid ? code : unknownSymbol)).toUTF8String(character);
    text.add(character, look);
}

} // namespace revprobe
