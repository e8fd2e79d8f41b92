#include "core/formats/json_records.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view whiteSpace = " \t\r\n";

/// Passes over what lies between records. Joining files leaves their byte-order marks there.
std::size_t skipSeparators(std::string_view text, std::size_t at) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    while (true) {
        at = std::min(text.find_first_not_of(" \t\r\n,", at), text.size());
        if (!text.substr(at).starts_with(byteOrderMark)) {
            return at;
        }
        at += byteOrderMark.size();
    }
}

/// The text from an opening brace to its partner, or all of it if there is none.
std::string_view leadingObject(std::string_view text) {
    std::int64_t open = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            inString = !inString;
        } else if (inString) {
            if (text[at] == '\n' || text[at] == '\r') {
                return text.substr(0, at + 1); // No string has a line break, so a record that was cut short ends here.
            }
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '{') {
            if (at > 0 && std::string_view(":[,").find(text[text.find_last_not_of(whiteSpace, at - 1)]) == text.npos) {
                return text.substr(0, at + 1); // No value can start here, so this is a later record.
            }
            ++open;
        } else if (text[at] == '}' && --open == 0) {
            return text.substr(0, at + 1);
        }
    }
    return text;
}

/// Where reading resumes after broken JSON: the next line that starts with a brace.
std::size_t nextRecordLine(std::string_view text, std::size_t from, Collector& collector) {
    const std::size_t lineEnd = std::min(text.find_first_of("\r\n", from), text.size());
    std::size_t next = lineEnd;
    while (next < text.size() && text[next] != '{') {
        next = std::min(text.find_first_of("\r\n", next), text.size() - 1) + 1;
    }
    // Only where a record is a line of its own is it certain that no other was passed.
    const bool startsLine = from == 0 || text[from - 1] == '\n' || text[from - 1] == '\r';
    if (!startsLine || text.find_first_not_of(whiteSpace, lineEnd) < next) {
        collector.loseTrack();
    }
    return next;
}

/// Gives the offset at which to resume.
std::size_t refuseBrokenJson(std::string_view text, std::size_t start, std::size_t fault, Collector& collector) {
    const std::size_t resume = nextRecordLine(text, start, collector);
    // The parser notices a line that was cut short only on the next one.
    const std::size_t last = text.find_last_not_of(whiteSpace, resume - 1);
    if (fault > last) {
        collector.refuse(last, Message("broken JSON: the record is not complete"));
        return resume;
    }
    const std::int64_t column = collector.columnAt(fault);
    // Python writes these for missing values, so their author believes the file to be JSON.
    const bool notFinite = text.substr(fault).starts_with("NaN") || text.substr(fault).starts_with("Infinity");
    collector.refuse(fault, notFinite ? Message("broken JSON at column %1: write null for NaN or Infinity", column)
                                      : Message("broken JSON at column %1", column));
    return resume;
}

/// Gives the offset after the record. The library's messages quote the text, so none is passed on.
std::size_t readRecord(std::string_view text, std::size_t start, Collector& collector,
                       const std::function<std::vector<Document>(Json, std::size_t)>& read) {
    if (text[start] != '{') {
        collector.refuse(start, Message("expected a JSON object"));
        return nextRecordLine(text, start, collector);
    }
    const std::string_view object = leadingObject(text.substr(start));
    std::vector<Document> documents;
    try {
        documents = read(parseStrictly(object), start);
    } catch (const Json::parse_error& error) {
        return refuseBrokenJson(text, start, start + error.byte - 1, collector);
    } catch (const Json::out_of_range&) {
        collector.refuse(start, Message("a number is too large"));
    } catch (const WholeFileError& error) {
        collector.fail(start, error.message());
    } catch (const Error& error) {
        collector.refuse(start, error.message());
    }
    for (Document& document : documents) {
        collector.add(start, std::move(document));
    }
    return start + object.size();
}

/// Whether what starts the text may go on beyond it.
bool mayGoOn(std::string_view text) {
    // Enough to find the line after a broken record of any usual size.
    constexpr std::size_t lookAhead = 256'000;
    return text.size() < lookAhead || (text.starts_with('{') && leadingObject(text).size() == text.size());
}

} // namespace

bool looksLikeJson(std::string_view text) {
    const std::string_view content = text.substr(skipSeparators(text, 0));
    return content.starts_with('{') || content.starts_with('[');
}

void readJsonRecords(std::string_view text, Collector& collector,
                     const std::function<Document(Json, std::size_t)>& read) {
    forEachJsonRecord(text, collector,
                      [&](Json object, std::size_t offset) { return std::vector{read(std::move(object), offset)}; });
}

void forEachJsonRecord(std::string_view text, Collector& collector,
                       const std::function<std::vector<Document>(Json, std::size_t)>& read) {
    std::size_t at = skipSeparators(text, 0);
    bool inArray = text.substr(at).starts_with('[');
    at += inArray ? 1 : 0;
    while (true) {
        at = skipSeparators(text, at);
        if (!collector.holdsEnd() && mayGoOn(text.substr(at))) {
            collector.readMore(text, at);
        } else if (at == text.size()) {
            break;
        } else if (inArray && text[at] == ']') {
            inArray = false;
            ++at;
        } else {
            at = readRecord(text, at, collector, read);
            // Only the search for a record after broken JSON gets so far.
            while (at == text.size() && collector.readMore(text, at)) {
                collector.loseTrack();
                at = nextRecordLine(text, at - 1, collector);
            }
        }
    }
    // After broken JSON the closing bracket may merely have been skipped.
    const std::size_t last = text.find_last_not_of(whiteSpace);
    if (inArray && (last == std::string_view::npos || text[last] != ']')) {
        collector.fail(last, Message("broken JSON: the file ends before its array does"));
    }
}

} // namespace revprobe
