#pragma once

#include "core/corpus/reader.h"

#include <string_view>
#include <unordered_map>

namespace revprobe {

/// Takes what a format finds in a file, and applies the rules that hold for every format.
/// An `offset` is a byte of the decoded text; offsets never decrease from one call to the next.
class Collector {
public:
    /// The text and the job must outlive it.
    Collector(std::filesystem::path file, std::string_view text, const Job& job);

    /// Each call of these two counts as one record. They throw the refusal once it lists enough records.
    void add(std::size_t offset, Document document);
    void refuse(std::size_t offset, const Message& cause);

    /// A fault of the file as a whole, after which reading cannot go on.
    [[noreturn]] void fail(std::size_t offset, const Message& cause);

    void warn(std::size_t offset, const Message& warning);

    /// Throws an Error if a record was refused, or if there was none.
    std::vector<Record> finish();

private:
    int lineAt(std::size_t offset);
    Message located(std::size_t offset, const Message& cause);
    void list(const Message& problem);

    std::filesystem::path file_;
    std::string_view text_;
    const Job& job_;

    std::size_t countedTo_ = 0;
    int line_ = 1;
    int recordsSeen_ = 0;
    int refusals_ = 0;
    Message problems_;
    std::vector<Record> records_;
    std::unordered_map<std::string, std::size_t> indexOfId_;
};

} // namespace revprobe
