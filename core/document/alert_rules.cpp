#include "core/document/alerts.h"
#include "core/text/words.h"

namespace revprobe {

Alerts findAlerts(std::string_view source, std::string_view /*summary*/) {
    Alerts alerts;
    if (splitWords(source).empty()) {
        alerts.add(Alert::NoSource);
    }
    return alerts;
}

} // namespace revprobe
