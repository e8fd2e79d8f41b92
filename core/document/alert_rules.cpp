#include "core/document/alert_rules.h"

#include "core/document/alerts.h"

namespace revprobe {

Alerts findAlerts(std::string_view source, std::string_view summary) {
    using namespace alerting;
    const Words sourceWords(source);
    const Words summaryWords(summary);

    Alerts alerts;
    if (saysNothing(sourceWords)) {
        alerts.add(Alert::NoSource);
    }
    if (isForeign(sourceWords) || isForeign(summaryWords)) {
        alerts.add(Alert::NotEnglish);
    }
    if (recordNumbersDiffer(sourceWords, summaryWords) || birthDatesDiffer(sourceWords, summaryWords) ||
        namesDiffer(sourceWords, summaryWords)) {
        alerts.add(Alert::OtherPatient);
    }
    // Any alert so far explains why the texts do not fit, and a second one would point to the wrong remedy.
    if (!alerts.empty()) {
        return alerts;
    }
    if (areUnrelated(sourceWords, summaryWords)) {
        alerts.add(Alert::Unrelated);
    } else if (areSwapped(sourceWords, summaryWords)) {
        alerts.add(Alert::Swapped);
    }
    return alerts;
}

} // namespace revprobe
