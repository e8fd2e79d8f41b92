#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "core/audit/audit_text.h"
#include "core/text/words.h"
#include "core/workflow/audit/retention.h"
#include "core/workflow/audit/samples.h"
#include "ui/common/text.h"
#include "ui/reports/audit_report.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <random>

namespace revprobe::cli {
namespace {

Json rateToJson(const std::optional<Rate>& rate) {
    if (!rate) {
        return {};
    }
    return {{"value", rate->value},
            {"low", rate->interval ? Json(rate->interval->first) : Json()},
            {"high", rate->interval ? Json(rate->interval->second) : Json()},
            {"letters", rate->letters}};
}

Json rowsToJson(std::span<const AuditRow> rows) {
    Json list = Json::array();
    for (const AuditRow& row : rows) {
        list.push_back({{"name", row.key},
                        {"letters", row.letters},
                        {"confirmed", rateToJson(row.confirmed)},
                        {"expected", rateToJson(row.expected)}});
    }
    return list;
}

Json chartToJson(const ControlChart& chart) {
    Json points = Json::array();
    for (const ControlChart::Point& point : chart.points) {
        points.push_back({{"month", point.month},
                          {"letters", point.letters},
                          {"value", point.value},
                          {"lower_limit", point.lowerLimit},
                          {"upper_limit", point.upperLimit},
                          {"signal", keyOf(point.signal)}});
    }
    return points.empty() ? Json() : Json{{"centre", chart.centre}, {"points", points}};
}

Json auditToJson(const Audit& audit) {
    Json paired;
    if (const auto& comparison = audit.comparison) {
        paired = {{"first", comparison->first},
                  {"second", comparison->second},
                  {"confirmed", rateToJson(comparison->confirmed)},
                  {"expected", rateToJson(comparison->expected)}};
    }
    return {{"letters", audit.overall.letters},
            {"checked", audit.checked},
            {"signed_off", audit.signedOff},
            {"labelled", audit.labelled},
            {"fit_to_send", audit.fitToSend},
            {"returned", audit.returned},
            {"unsure_findings", audit.unsureFindings},
            {"deleted", audit.deleted},
            {"undated", audit.undated},
            {"basis", keyOf(audit.basis)},
            {"sample",
             {{"drawn", audit.sample.drawn}, {"waiting", audit.sample.waiting}, {"covered", audit.sample.covered}}},
            {"confirmed", rateToJson(audit.overall.confirmed)},
            {"expected", rateToJson(audit.overall.expected)},
            {"by", audit.by},
            {"groups", rowsToJson(audit.groups)},
            {"kinds", rowsToJson(audit.kinds)},
            {"severities", rowsToJson(audit.severities)},
            {"months",
             {{"confirmed", chartToJson(audit.confirmedByMonth)}, {"expected", chartToJson(audit.expectedByMonth)}}},
            {"paired", paired}};
}

void printRows(Console& console, const std::string& title, std::span<const AuditRow> rows) {
    std::size_t width = title.size();
    for (const AuditRow& row : rows) {
        width = std::max(width, row.title.text().size());
    }
    const auto print = [&](const std::string& name, const std::string& letters, const std::string& confirmed,
                           const std::string& expected) {
        console.out() << std::left << std::setw(static_cast<int>(width)) << name << std::right << std::setw(9)
                      << letters << "  " << std::left << std::setw(25) << confirmed << expected << '\n';
    };
    if (!rows.empty()) {
        console.out() << '\n';
        print(title, "Letters", "Confirmed", "Expected");
    }
    const auto cell = [](const std::optional<Rate>& rate) { return rate ? describe(rate).text() : "-"; };
    for (const AuditRow& row : rows) {
        print(row.title.text(), std::to_string(row.letters), cell(row.confirmed), cell(row.expected));
    }
}

void printAudit(Console& console, const Audit& audit) {
    console.out() << "Confirmed errors a letter: " << describe(audit.overall.confirmed).text() << ". "
                  << describeConfirmed(audit).text()
                  << "\nExpected errors a letter: " << describe(audit.overall.expected).text() << ". "
                  << describeExpected(audit).text() << '\n';
    if (audit.sample.drawn > 0) {
        console.out() << "Sample: " << describeSample(audit.sample).text() << '\n';
    }
    printRows(console, audit.by, audit.groups);
    printRows(console, "Kind", audit.kinds);
    printRows(console, "Severity", audit.severities);
    printRows(console, "Month", audit.months);
    console.out() << '\n';
    for (const auto& [name, chart] :
         {std::pair{"Confirmed", &audit.confirmedByMonth}, {"Expected", &audit.expectedByMonth}}) {
        for (const ControlChart::Point& point : chart->points) {
            if (point.signal != ControlChart::Signal::None) {
                console.out() << name << " errors in " << point.month
                              << " signal more than chance: " << keyOf(point.signal) << ".\n";
            }
        }
    }
    for (const auto& lines :
         {audit.comparison ? describe(*audit.comparison) : std::vector<Message>(), remarksOn(audit)}) {
        for (const Message& line : lines) {
            console.out() << line.text() << '\n';
        }
    }
}

} // namespace

void runAudit(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    AuditOptions options{arguments.byKeys};
    if (!arguments.compared.empty()) {
        options.compared = {arguments.compared.at(0), arguments.compared.at(1)};
    }
    const Audit audit = Audit::of(auditLetters(project), options);
    if (!arguments.toStandardOutput()) {
        const Offscreen qt;
        ui::saveAudit(audit, ui::fromPath(project.file().stem()), arguments.output);
    }
    if (arguments.json) {
        console.print(auditToJson(audit));
    } else if (arguments.toStandardOutput()) {
        printAudit(console, audit);
    }
}

void runSample(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    const SampleArguments& wanted = arguments.sampling;
    if (wanted.discard) {
        discardLastSample(project);
        printValues(console, {{"drawn", project.audit().drawn().size()}}, arguments.json);
        return;
    }
    const std::vector<AuditLetter> letters = auditLetters(project);
    const SampleDesign design{wanted.size > 0 ? wanted.size : lettersNeeded(letters, wanted.precision), wanted.byRisk,
                              wanted.seed.value_or(std::random_device()())};
    if (wanted.rounds > 0) {
        const Simulation result = simulateSampling(letters, design, wanted.rounds);
        printValues(console,
                    {{"letters", result.letters},
                     {"size", design.size},
                     {"rate", result.truth},
                     {"mean_estimate", result.meanEstimate},
                     {"coverage", result.coverage},
                     {"mean_half_width", result.meanHalfWidth}},
                    arguments.json);
        return;
    }
    if (wanted.planOnly) {
        printValues(console, {{"drawable", countDrawable(letters)}, {"size", design.size}}, arguments.json);
        return;
    }
    std::vector<std::string> ids;
    for (const Key key : drawSample(project, design)) {
        ids.push_back(project.documents().load(key).content.id);
    }
    if (arguments.json) {
        console.print({{"size", ids.size()}, {"seed", design.seed}, {"documents", ids}});
        return;
    }
    for (const std::string& id : ids) {
        console.out() << id << '\n';
    }
}

void runRetention(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    Retention retention = project.audit().retention();
    if (arguments.retentionDays || !arguments.keptKeys.empty()) {
        retention.days = arguments.retentionDays.value_or(retention.days);
        if (!arguments.keptKeys.empty()) {
            retention.keptKeys.clear();
            std::ranges::transform(arguments.keptKeys, std::inserter(retention.keptKeys, retention.keptKeys.end()),
                                   [](const std::string& name) { return foldCase(name); });
        }
        project.audit().setRetention(retention);
    }
    const Deletion deletion = deleteExpired(project, console.job());
    printValues(console, {{"days", retention.days}, {"kept_keys", retention.keptKeys}, {"deleted", deletion.documents}},
                arguments.json);
    if (!deletion.finished) {
        throw Error("The deletion is not finished.");
    }
}

} // namespace revprobe::cli
