#include "core/corpus/collector.h"

#include "core/text/offsets.h"

namespace revprobe {
namespace {

constexpr int mostRefusalsListed = 5;

bool isBlank(std::string_view text) {
    const TextOffsets offsets(text);
    return offsets.trimmed({0, offsets.size()}).empty();
}

} // namespace

Collector::Collector(std::filesystem::path file, std::string_view text, const Job& job)
    : file_(std::move(file)), text_(text), job_(job) {}

void Collector::add(std::size_t offset, Document document) {
    job_.report(
        {Message("Reading %1", file_), static_cast<std::int64_t>(offset), std::ssize(text_), Progress::Unit::Bytes});
    if (isBlank(document.summary)) {
        refuse(offset, Message("the summary is empty"));
        return;
    }
    if (isBlank(document.id)) {
        document.id = file_.stem().string() + "-" + std::to_string(recordsSeen_ + 1);
    }
    const auto [known, isNew] = indexOfId_.try_emplace(document.id, records_.size());
    if (isNew) {
        records_.push_back({std::move(document), lineAt(offset)});
    } else if (const Record& earlier = records_[known->second]; earlier.document != document) {
        refuse(offset, Message("a different record on line %1 has the same id", earlier.line));
        return;
    }
    ++recordsSeen_;
}

void Collector::refuse(std::size_t offset, const Message& cause) {
    if (++refusals_ > mostRefusalsListed) {
        list(Message("More bad records follow."));
        throw Error(problems_);
    }
    ++recordsSeen_;
    // The line alone does not find a record of an array that is written on one line.
    const int line = lineAt(offset);
    const bool sharesLine = recordsSeen_ > line;
    list(sharesLine ? Message("%1, line %2, record %3: %4", file_, line, recordsSeen_, cause) : located(offset, cause));
}

void Collector::fail(std::size_t offset, const Message& cause) {
    list(located(offset, cause));
    throw Error(problems_);
}

void Collector::warn(std::size_t offset, const Message& warning) {
    job_.warn(located(offset, warning));
}

std::vector<Record> Collector::finish() {
    if (!problems_.empty()) {
        throw Error(problems_);
    }
    if (records_.empty()) {
        throw Error("%1: the file holds no pair of a source and a summary", file_);
    }
    return std::move(records_);
}

int Collector::lineAt(std::size_t offset) {
    for (; countedTo_ < offset && countedTo_ < text_.size(); ++countedTo_) {
        const bool isLoneReturn = text_[countedTo_] == '\r' && !text_.substr(countedTo_).starts_with("\r\n");
        line_ += text_[countedTo_] == '\n' || isLoneReturn ? 1 : 0;
    }
    return line_;
}

Message Collector::located(std::size_t offset, const Message& cause) {
    return Message("%1, line %2: %3", file_, lineAt(offset), cause);
}

void Collector::list(const Message& problem) {
    problems_ = problems_.empty() ? problem : Message("%1\n%2", problems_, problem);
}

} // namespace revprobe
