#pragma once

#include "core/audit/audit.h"

#include <iosfwd>

/// An audit in words and in CSV, for the window, the report and the command line alike.
namespace revprobe {

/// "1.20 (0.95 to 1.51)", or a dash.
Message describe(const std::optional<Rate>& rate);
/// What the confirmed figure rests on, and how far it holds.
Message describeConfirmed(const Audit& audit);
Message describeExpected(const Audit& audit);
Message describeSample(const SampleProgress& sample);
/// What else a reader must know.
std::vector<Message> remarksOn(const Audit& audit);
std::vector<Message> describe(const PairedComparison& comparison);

void writeAuditCsv(const Audit& audit, std::ostream& out);

} // namespace revprobe
