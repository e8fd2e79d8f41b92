#include "app/cli/commands.h"
#include "core/formats/limits.h"
#include "core/workflow/check.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace revprobe::cli {
namespace {

/// Unset at the end of the input. Of a line past the limit, only as much is kept as shows that.
std::optional<std::string> readLine(std::streambuf& input) {
    constexpr int end = std::streambuf::traits_type::eof();
    if (input.sgetc() == end) {
        return std::nullopt;
    }
    std::string line;
    for (int byte = input.sbumpc(); byte != end && byte != '\n'; byte = input.sbumpc()) {
        if (line.size() <= limits::recordBytes) {
            line += static_cast<char>(byte);
        }
    }
    return line;
}

Document pairIn(const std::string& line, std::int64_t number, const ReadOptions& options, const Job& job) {
    const std::string name = "request " + std::to_string(number);
    if (line.size() > limits::recordBytes) {
        throw Error("%1: the line is longer than the limit of %2 MB.", name, limits::recordBytes / limits::megabyte);
    }
    if (line.find('{') == std::string::npos) {
        throw Error("%1: the line must be a JSON object with \"text\" and \"summary\".", name);
    }
    std::vector<Record> records = readCorpusText(line, name, job, options);
    if (records.size() != 1) {
        throw Error("%1: the line has %2 pairs. Send one on each line.", name, records.size());
    }
    if (records.front().hasMadeUpId) {
        records.front().document.id = "request-" + std::to_string(number);
    }
    // A request's own keys are passed on, but must not be taken for the answer's.
    Document pair = std::move(records.front().document);
    Json others = Json::parse(pair.metadata);
    others.erase("error");
    others.erase("alerts");
    pair.metadata = others.dump();
    return pair;
}

} // namespace

void runServe(const Arguments& arguments, Console& console) {
    PairChecker checker(arguments.checking(), console.job());
    const float threshold = thresholdFor(arguments.exporting(), &checker.scorer());
    const Job job{.onWarning = console.job().onWarning};
    for (std::int64_t number = 1; const auto line = readLine(*std::cin.rdbuf()); ++number) {
        Json failure;
        try {
            if (const Json request = Json::parse(*line, nullptr, false);
                request.contains("id") && request["id"].is_primitive()) {
                failure["id"] = request["id"];
            }
            const Document pair = pairIn(*line, number, arguments.reading, job);
            failure["id"] = pair.id;
            const CheckedPair checked = checker.check(pair, job);
            const std::string answer =
                toJsonLine(checked, checked.explainedFlags(threshold, checker.scorer().lexicon()));
            console.out() << answer << '\n';
        } catch (const std::exception& error) {
            failure["error"] = messageOf(error).text();
            console.print(failure);
        }
        if (!console.out().flush()) {
            throw Error("Cannot write to standard output.");
        }
    }
}

} // namespace revprobe::cli
