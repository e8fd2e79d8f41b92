#include "app/cli/printable.h"

#include <string>
#include <utility>

namespace revprobe::cli {

int PrintableBuffer::overflow(int byte) {
    if (byte == traits_type::eof()) {
        return 0;
    }
    // In UTF-8, the controls from U+0080 to U+009F are this byte and then their own number.
    constexpr int lead = 0xC2;
    const bool afterLead = std::exchange(holdsLead_, byte == lead);
    const bool isHighControl = afterLead && byte >= 0x80 && byte < 0xA0;
    std::string text(afterLead && !isHighControl ? 1 : 0, static_cast<char>(lead));
    if (isHighControl || byte == 0x7F || (byte < ' ' && byte != '\n' && byte != '\t')) {
        constexpr std::string_view digits = "0123456789abcdef";
        text.append("\\u00").append({digits[byte / 16], digits[byte % 16]});
    } else if (!holdsLead_) {
        text += static_cast<char>(byte);
    }
    return target_.sputn(text.data(), std::ssize(text)) == std::ssize(text) ? byte : traits_type::eof();
}

} // namespace revprobe::cli
