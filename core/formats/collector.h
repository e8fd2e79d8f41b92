#pragma once

#include "core/formats/reader.h"
#include "core/formats/text_window.h"

#include <string_view>
#include <unordered_map>

namespace revprobe {

/// Takes what a format finds in a file, and applies the rules that hold for every format.
/// An `offset` is a byte of the decoded text that is in memory; the places never go back from one call to the next.
class Collector {
public:
    /// The text and the job must outlive it.
    Collector(std::filesystem::path file, std::string_view text, const Job& job, ReadOptions options = {});
    /// For a format that asks for the text piece by piece.
    Collector(TextStream& stream, const Job& job, ReadOptions options = {});
    /// For a sheet or a folder, whose offsets are any numbers below `count`, which `name` puts into words.
    Collector(std::filesystem::path file, std::function<Message(std::size_t)> name, std::size_t count, const Job& job,
              ReadOptions options);

    const std::filesystem::path& file() const { return file_; }
    const ReadOptions& options() const { return options_; }
    const Job& job() const { return job_; }
    /// The file's name without its ending, nor a further ".gz".
    std::string stem() const;
    void nameFormat(const char* name) { format_ = name; }
    /// For a format whose pairs have no ids of their own, and take the file's name.
    void nameByFile() { namesByFile_ = true; }

    /// In a table, the summaries of one source often share its id. They then get numbers.
    void numberRepeats() { numbersRepeats_ = true; }

    /// Whether the text in memory reaches the file's end.
    bool holdsEnd() const { return window_.holdsEnd(); }
    /// Lets go of the text before the byte before `at`, reads on, and updates both. False at the file's end.
    bool readMore(std::string_view& text, std::size_t& at, bool checked = true);
    /// For text that was read unchecked.
    void requireUtf8(std::size_t from);
    /// From 1, in characters.
    std::int64_t columnAt(std::size_t offset) { return window_.placeOf(offset).charactersBefore + 1; }

    /// Each call of these two counts as one record.
    void add(std::size_t offset, Document document);
    void refuse(std::size_t offset, const Message& cause);
    /// Adds the pairs that `read` gives, or refuses the record for the Error that it throws.
    void take(std::size_t offset, const std::function<std::vector<Document>()>& read);
    /// After a fault that may have hidden further records, bad ones cannot be skipped.
    void loseTrack() { lostTrack_ = true; }

    /// A fault of the file as a whole, after which reading cannot go on.
    [[noreturn]] void fail(std::size_t offset, const Message& cause);

    void warn(std::size_t offset, const Message& warning);
    /// Of a tool that writes an unread document like a clean one.
    std::optional<std::vector<Label>> unlessUnread(std::vector<Label> labels);

    /// These throw an Error if a record was refused and may not be skipped, or if there was none.
    Corpus finishCorpus();
    std::vector<Record> finish() { return finishCorpus().records; }

private:
    struct Seen {
        std::string fingerprint;
        int line;
        std::size_t sourceHash;
        int summaries = 1;
    };

    /// One warning for all the pairs that have the same import note.
    struct Remark {
        Message first;
        int pairs = 0;
    };

    void remark(std::size_t offset, const ImportNote& note);
    void sayRemarks() const;

    int lineAt(std::size_t offset);
    Message located(std::size_t offset, const Message& cause);

    std::filesystem::path file_;
    TextWindow window_;
    const Job& job_;
    ReadOptions options_;
    std::function<Message(std::size_t)> name_;
    std::size_t size_;
    std::string format_;

    int recordsSeen_ = 0;
    bool lostTrack_ = false;
    bool namesByFile_ = false;
    bool numbersRepeats_ = false;
    int emptyLabels_ = 0;
    std::map<std::string, Remark> remarks_;
    std::vector<Message> problems_;
    std::vector<Record> records_;
    std::unordered_map<std::string, Seen> byId_;
};

/// Which of a pair's texts is past the limit; empty if neither is.
Message excessOf(const Document& document);

} // namespace revprobe
