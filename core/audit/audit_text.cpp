#include "core/audit/audit_text.h"

#include "core/formats/csv_writer.h"

namespace revprobe {
namespace {

Message describeDifference(const PairedComparison& comparison, const std::optional<Rate>& rate, const Message& what) {
    if (!rate) {
        return Message("%1: not known, since no source has a letter from both that is counted this way.", what);
    }
    Message verdict("That may be chance.");
    if (!rate->interval) {
        verdict = Message("That is too little to judge by.");
    } else if (rate->interval->first > 0 || rate->interval->second < 0) {
        verdict = Message("%1 has fewer.", rate->value > 0 ? comparison.second : comparison.first);
    }
    return Message("%1, %2 minus %3: %4. Shared sources: %5. %6", what, comparison.first, comparison.second,
                   describe(rate), rate->letters, verdict);
}

void writeRate(CsvWriter& csv, const std::optional<Rate>& rate) {
    csv.integer(rate.value_or(Rate()).letters);
    if (rate) {
        csv.number(static_cast<float>(rate->value));
    } else {
        csv.blank();
    }
    if (rate && rate->interval) {
        csv.number(static_cast<float>(rate->interval->first)).number(static_cast<float>(rate->interval->second));
    } else {
        csv.blank().blank();
    }
}

void writeLimits(CsvWriter& csv, const ControlChart& chart, std::string_view month) {
    const auto point = std::ranges::find(chart.points, month, &ControlChart::Point::month);
    if (point == chart.points.end()) {
        csv.blank().blank().blank();
        return;
    }
    csv.number(static_cast<float>(point->lowerLimit)).number(static_cast<float>(point->upperLimit));
    csv.text(keyOf(point->signal));
}

} // namespace

Message describe(const std::optional<Rate>& rate) {
    if (!rate || !rate->interval) {
        return Message("%1", rate ? formatDecimal(rate->value, 2) : "–");
    }
    return Message("%1 (%2 to %3)", formatDecimal(rate->value, 2), formatDecimal(rate->interval->first, 2),
                   formatDecimal(rate->interval->second, 2));
}

Message describeConfirmed(const Audit& audit) {
    switch (audit.basis) {
    case Audit::Basis::AllLetters:
        return Message("Counted in every letter. Signed off: %1. With imported labels: %2.", audit.signedOff,
                       audit.labelled);
    case Audit::Basis::Sample:
        return Message("Estimated for %1 of the %2 letters, from a sample. Letters counted: %3.", audit.sample.covered,
                       audit.overall.letters, audit.overall.confirmed.value_or(Rate()).letters);
    case Audit::Basis::ReviewedLetters:
        return Message("Counted in %1 of the %2 letters, and true of those only: they are no finished sample.",
                       audit.signedOff + audit.labelled, audit.overall.letters);
    case Audit::Basis::Nothing:
        break;
    }
    return Message("No letter is signed off or labelled yet.");
}

Message describeExpected(const Audit& audit) {
    if (audit.checked == 0) {
        return Message("No letter is checked yet.");
    }
    return Message("The detector's guess for %1 of the %2 letters. It misses errors and raises false alarms, which the "
                   "range does not allow for.",
                   audit.checked, audit.overall.letters);
}

Message describeSample(const SampleProgress& sample) {
    if (sample.drawn == 0) {
        return Message("None is drawn. A sample gives a fair rate without reviewing every letter.");
    }
    if (sample.waiting > 0) {
        return Message("Signed off: %1 of the %2 letters drawn. A sample counts once all its letters are.",
                       sample.drawn - sample.waiting, sample.drawn);
    }
    return Message("All letters drawn are signed off: %1.", sample.drawn);
}

std::vector<Message> remarksOn(const Audit& audit) {
    std::vector<Message> remarks{
        Message("Errors are counted in each letter as it was written, before any correction. "
                "In brackets is the 95% interval, given where the letters are of five sources or more.")};
    if (audit.signedOff > 0) {
        remarks.emplace_back(
            translatable("Fit to send: %1. Returned to the author: %2. Findings left unsure, which are "
                         "not counted: %3."),
            audit.fitToSend, audit.returned, audit.unsureFindings);
    }
    if (audit.labelled > 0) {
        remarks.emplace_back(translatable("Imported labels have no severity, and mark no omissions."));
    }
    if (audit.undated > 0 && !audit.months.empty()) {
        remarks.emplace_back(translatable("Letters in no month, because their date is missing or could be read in two "
                                          "ways: %1."),
                             audit.undated);
    }
    if (audit.deleted > 0) {
        remarks.emplace_back(translatable("Letters that are deleted, and still counted: %1."), audit.deleted);
    }
    return remarks;
}

std::vector<Message> describe(const PairedComparison& comparison) {
    return {describeDifference(comparison, comparison.confirmed, Message("Confirmed errors a letter")),
            describeDifference(comparison, comparison.expected, Message("Expected errors a letter"))};
}

void writeAuditCsv(const Audit& audit, std::ostream& out) {
    CsvWriter csv(out);
    csv.text("table").text("name").text("letters").text("basis");
    for (const std::string figure : {"confirmed", "expected"}) {
        for (const char* part : {"_letters", "", "_low", "_high", "_lower_limit", "_upper_limit", "_signal"}) {
            csv.text(figure + part);
        }
    }
    csv.endRow();
    const auto write = [&](std::string_view table, std::span<const AuditRow> rows) {
        for (const AuditRow& row : rows) {
            const std::string month = table == monthKey ? row.key : "";
            csv.text(table).text(row.key).integer(row.letters).text(keyOf(audit.basis));
            writeRate(csv, row.confirmed);
            writeLimits(csv, audit.confirmedByMonth, month);
            writeRate(csv, row.expected);
            writeLimits(csv, audit.expectedByMonth, month);
            csv.endRow();
        }
    };
    write("all", {&audit.overall, 1});
    write("group", audit.groups);
    write("kind", audit.kinds);
    write("severity", audit.severities);
    write(monthKey, audit.months);
    if (const auto& paired = audit.comparison) {
        const AuditRow row{
            paired->first + " minus " + paired->second,
            {},
            std::max(paired->confirmed.value_or(Rate()).letters, paired->expected.value_or(Rate()).letters),
            paired->confirmed,
            paired->expected};
        write("paired", {&row, 1});
    }
}

} // namespace revprobe
