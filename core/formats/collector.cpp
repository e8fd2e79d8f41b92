#include "core/formats/collector.h"

#include "core/formats/documents/document_text.h"
#include "core/formats/export_keys.h"
#include "core/formats/limits.h"
#include "core/formats/text_stream.h"
#include "core/text/offsets.h"

#include <span>

namespace revprobe {
namespace {

/// Past so many, the file is of another kind than was thought, and a longer list helps nobody.
constexpr std::size_t mostRefusals = 500'000;

bool isBlank(std::string_view text) {
    const TextOffsets offsets(text);
    return offsets.trimmed({0, offsets.size()}).empty();
}

/// By halves, so that a long list nests only a little.
Message joined(std::span<const Message> lines) {
    const std::size_t half = lines.size() / 2;
    return half == 0 ? lines.front() : Message("%1\n%2", joined(lines.first(half)), joined(lines.subspan(half)));
}

} // namespace

Message excessOf(const Document& document) {
    const auto tooLong = [](const Message& part) {
        return Message("%1 is longer than the limit of %2 MB", part, limits::textBytes / limits::megabyte);
    };
    if (document.source.size() > limits::textBytes) {
        return tooLong(Message("the source"));
    }
    return document.summary.size() > limits::textBytes ? tooLong(Message("the summary")) : Message();
}

Collector::Collector(std::filesystem::path file, std::string_view text, const Job& job, ReadOptions options)
    : file_(std::move(file)), window_(text), job_(job), options_(std::move(options)), size_(text.size()) {}

Collector::Collector(TextStream& stream, const Job& job, ReadOptions options)
    : file_(stream.file()), window_(stream), job_(job), options_(std::move(options)), size_(0) {}

Collector::Collector(std::filesystem::path file, std::function<Message(std::size_t)> name, std::size_t count,
                     const Job& job, ReadOptions options)
    : file_(std::move(file)), job_(job), options_(std::move(options)), name_(std::move(name)), size_(count) {}

std::string Collector::stem() const {
    return nameOf(file_);
}

bool Collector::readMore(std::string_view& text, std::size_t& at, bool checked) {
    if (holdsEnd()) {
        return false;
    }
    const std::size_t dropped = at - std::min<std::size_t>(at, 1);
    if (text.size() - dropped > limits::recordBytes) {
        fail(at, Message("the record does not end within the limit of %1 MB", limits::recordBytes / limits::megabyte));
    }
    const std::size_t fresh = window_.advance(dropped);
    text = window_.text();
    at -= dropped;
    if (checked) {
        requireUtf8(fresh);
    }
    return true;
}

void Collector::requireUtf8(std::size_t from) {
    if (const auto invalid = findInvalidUtf8(window_.text().substr(from))) {
        fail(from + *invalid, Message("the text is not valid UTF-8; save the file as UTF-8"));
    }
}

void Collector::add(std::size_t offset, Document document) {
    job_.report(window_.stream() != nullptr ? window_.stream()->progress()
                                            : Progress{Message("Reading %1", file_), static_cast<std::int64_t>(offset),
                                                       static_cast<std::int64_t>(size_),
                                                       name_ ? Progress::Unit::Items : Progress::Unit::Bytes});
    if (const Message cause = excessOf(document); !cause.empty()) {
        refuse(offset, cause);
        return;
    }
    if (isBlank(document.summary)) {
        refuse(offset, Message("the summary is empty"));
        return;
    }
    const bool hasMadeUpId = isBlank(document.id) || namesByFile_;
    if (isBlank(document.id)) {
        document.id = stem() + "-" + std::to_string(recordsSeen_ + 1);
    }
    document.metadata = withoutExportKeys(std::move(document.metadata));
    const Seen seen{fingerprintOf(document), lineAt(offset), std::hash<std::string>()(document.source)};
    if (const auto first = byId_.find(document.id); numbersRepeats_ && first != byId_.end() &&
                                                    first->second.sourceHash == seen.sourceHash &&
                                                    first->second.fingerprint != seen.fingerprint) {
        document.id += " (" + std::to_string(++first->second.summaries) + ")";
    }
    const auto [known, isNew] = byId_.try_emplace(document.id, seen);
    if (const Seen& earlier = known->second; earlier.fingerprint != seen.fingerprint) {
        refuse(offset, name_ ? Message("a different record has the same id: %1", name_(earlier.line))
                             : Message("a different record on line %1 has the same id", earlier.line));
        return;
    }
    for (const ImportNote& note : document.importNotes) {
        remark(offset, note);
    }
    if (isNew && options_.onRecord) {
        options_.onRecord({std::move(document), seen.line, hasMadeUpId});
    } else if (isNew) {
        records_.push_back({std::move(document), seen.line, hasMadeUpId});
    }
    ++recordsSeen_;
}

void Collector::refuse(std::size_t offset, const Message& cause) {
    job_.throwIfStopped();
    if (problems_.size() == mostRefusals) {
        problems_.resize(100);
        fail(offset, Message("more than %1 records are bad; those above are the first", mostRefusals));
    }
    ++recordsSeen_;
    // The line alone does not find a record of an array that is written on one line.
    const int line = lineAt(offset);
    const bool sharesLine = !name_ && recordsSeen_ > line;
    problems_.push_back(sharesLine ? Message("%1, line %2, record %3: %4", file_, line, recordsSeen_, cause)
                                   : located(offset, cause));
}

void Collector::take(std::size_t offset, const std::function<std::vector<Document>()>& read) {
    std::vector<Document> documents;
    try {
        documents = read();
    } catch (const Error& error) {
        refuse(offset, error.message());
    }
    for (Document& document : documents) {
        add(offset, std::move(document));
    }
}

void Collector::fail(std::size_t offset, const Message& cause) {
    problems_.push_back(located(offset, cause));
    throw Error(joined(problems_));
}

void Collector::warn(std::size_t offset, const Message& warning) {
    job_.warn(located(offset, warning));
}

std::optional<std::vector<Label>> Collector::unlessUnread(std::vector<Label> labels) {
    emptyLabels_ += labels.empty() ? 1 : 0;
    return labels.empty() && options_.emptyLabels != EmptyLabels::Clean ? std::nullopt
                                                                        : std::optional(std::move(labels));
}

void Collector::remark(std::size_t offset, const ImportNote& note) {
    // Past so many, notes of one kind count together, whatever their details.
    constexpr std::size_t mostTold = 100;
    const std::string text = note.describe().text();
    Remark& same = remarks_[remarks_.size() < mostTold || remarks_.contains(text) ? text : keyOf(note.kind)];
    if (same.pairs++ == 0) {
        same.first = located(offset, note.describe());
    }
}

void Collector::sayRemarks() const {
    for (const auto& [text, each] : remarks_) {
        job_.warn(each.pairs == 1 ? each.first : Message("%1 Further such pairs: %2.", each.first, each.pairs - 1));
    }
    if (emptyLabels_ > 0) {
        job_.warn(Message(options_.emptyLabels == EmptyLabels::Clean
                              ? translatable("%1: documents without a label, which count as read and clean: %2.")
                              : translatable("%1: documents without a label, which count as unread: %2. If they were "
                                             "read and are clean, say so with --empty-labels clean."),
                          file_, emptyLabels_));
    }
}

Corpus Collector::finishCorpus() {
    if (!problems_.empty() && (lostTrack_ || byId_.empty())) {
        throw Error(joined(problems_));
    }
    if (!problems_.empty() && !options_.skipBad) {
        throw BadRecords(joined(problems_), file_);
    }
    if (byId_.empty()) {
        throw Error("%1: the file holds no pair of a source and a summary", file_);
    }
    if (emptyLabels_ > 0 && options_.emptyLabels == EmptyLabels::Ask) {
        throw BadRecords(Message("%1: documents without a label may be unread or clean.", file_), file_);
    }
    for (const Message& problem : problems_) {
        job_.warn(problem);
    }
    sayRemarks();
    return {std::move(records_), format_, static_cast<int>(problems_.size()), byId_.size(), emptyLabels_};
}

int Collector::lineAt(std::size_t offset) {
    return name_ ? static_cast<int>(offset) : window_.placeOf(offset).line;
}

Message Collector::located(std::size_t offset, const Message& cause) {
    return name_ ? Message("%1: %2", name_(offset), cause) : Message("%1, line %2: %3", file_, lineAt(offset), cause);
}

} // namespace revprobe
