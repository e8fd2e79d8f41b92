#include "core/formats/text_window.h"

#include "core/formats/limits.h"
#include "core/formats/text_stream.h"

namespace revprobe {

bool TextWindow::holdsEnd() const {
    return stream_ == nullptr || stream_->ended();
}

std::size_t TextWindow::advance(std::size_t dropped) {
    placeOf(dropped);
    countedTo_ -= dropped;
    buffer_.erase(0, dropped);
    const std::size_t kept = buffer_.size();
    // Growing by a share keeps the time linear when a long record is read again each time.
    while (!holdsEnd() && buffer_.size() <= std::min(kept + kept / 2, limits::recordBytes)) {
        buffer_ += stream_->next();
    }
    return kept;
}

TextWindow::Place TextWindow::placeOf(std::size_t offset) {
    const std::string_view known = text();
    Place place = place_;
    std::size_t at = countedTo_;
    for (; at < std::min(offset, known.size()); ++at) {
        if (known[at] == '\n' || known[at] == '\r') {
            place = {place.line + (known.substr(at).starts_with("\r\n") ? 0 : 1), 0};
        } else {
            place.charactersBefore += (known[at] & 0xC0) != 0x80 ? 1 : 0;
        }
    }
    countedTo_ = at;
    return place_ = place;
}

} // namespace revprobe
