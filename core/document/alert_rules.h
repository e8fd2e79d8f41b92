#pragma once

#include "core/document/alert_words.h"

/// The rules behind `findAlerts`, which docs/alerts.md describes.
namespace revprobe::alerting {

/// Whether the text holds only placeholders, headings and the patient's details.
bool saysNothing(const Words& text);

/// Whether the text shows another language. A lack of English words is not enough, for a list of drugs has none.
bool isForeign(const Words& text);

bool recordNumbersDiffer(const Words& source, const Words& summary);
bool birthDatesDiffer(const Words& source, const Words& summary);
bool namesDiffer(const Words& source, const Words& summary);

/// Whether the text is written to its reader, as a letter to the patient is.
bool addressesReader(const Words& text);

bool areUnrelated(const Words& source, const Words& summary);
bool areSwapped(const Words& source, const Words& summary);

} // namespace revprobe::alerting
