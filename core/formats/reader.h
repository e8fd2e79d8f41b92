#pragma once

#include "core/base/job.h"
#include "core/document/document.h"
#include "core/formats/pair_keys.h"

#include <filesystem>
#include <map>
#include <vector>

namespace revprobe {

struct Record {
    Document document;
    int line = 0; ///< Where the record starts in its file, from 1; in a sheet its row, and in a folder its number.
    /// The file gave it no id, so it has one from the file's name, which says nothing of whose pair it is.
    bool hasMadeUpId = false;
};

/// What a table's column holds.
enum class Role { Source, Summary, Id, Group, Split, Labels };

/// What a user can choose among.
struct TableOutline {
    std::vector<std::string> sheets;
    std::vector<std::string> headers; ///< Or, if no row names the texts, the first of the fullest rows.
};

/// What an empty list of labels means, from a tool that writes one for an unread document too.
enum class EmptyLabels { Unread, Clean, Ask };

struct ReadOptions {
    /// By header, in place of the usual ones. They hold for a JSON file's keys too.
    std::map<Role, std::string> columns;
    std::string sheet;
    /// Names each bad record in a warning, and takes the rest.
    bool skipBad = false;
    /// Called for a table, also for one that is then refused.
    std::function<void(const TableOutline&)> onTable;
    /// The headers or keys of further sources.
    std::vector<std::string> moreSources;
    /// The lines at which a whole note's source and summary start, in place of the usual headings.
    std::string sourceHeading, summaryHeading;
    /// Called with the lines that could be headings, for a whole note that lacks a section.
    std::function<void(std::vector<std::string>)> onUnclearNote;
    /// With Ask, a file that has any is refused like one with bad records.
    EmptyLabels emptyLabels = EmptyLabels::Unread;
    /// If set, it gets each record as it is read, and none is kept. The file may yet be refused.
    std::function<void(Record)> onRecord;
    /// An import gives these to the new pairs that lack them.
    PairKeys keys;
};

struct Corpus {
    std::vector<Record> records;
    std::string format; ///< Its name, for people.
    int skipped = 0;
    std::size_t pairs = 0; ///< Kept or not.
    int emptyLabels = 0;   ///< Pairs that may be unread or clean.
};

/// A file has good records too, which `skipBad` would take.
class BadRecords : public Error {
public:
    BadRecords(Message problems, std::filesystem::path in) : Error(std::move(problems)), file(std::move(in)) {}

    std::filesystem::path file;
};

/// A hash of all that a document holds.
std::string fingerprintOf(const Document& document);

/// The pairs of a file or a folder, in its order; the content decides the format. An exact repeat of a record is given
/// once. One bad record refuses the whole: the Error names each one's line and cause, and never quotes the file.
Corpus readPairs(const std::filesystem::path& file, const ReadOptions& options, const Job& job = {});
/// Reads all, and keeps only the first so many.
Corpus previewPairs(const std::filesystem::path& file, std::size_t kept, ReadOptions options, const Job& job = {});
std::vector<Record> readCorpus(const std::filesystem::path& file, const Job& job = {});
/// The same for a text file that is in memory. `file` names it in an Error.
std::vector<Record> readCorpusText(std::string_view text, const std::filesystem::path& file, const Job& job = {},
                                   const ReadOptions& options = {});

/// Whether it starts as JSON does, and so is likely to need no choices.
bool looksLikeJsonFile(const std::filesystem::path& file);

} // namespace revprobe
