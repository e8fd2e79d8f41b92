#include "core/lexicon/vocabulary/readers.h"

namespace revprobe {
namespace {

using Fields = std::vector<std::string_view>;

/// By the code of a system organ class.
EntityType typeOfClass(std::string_view code) {
    if (code == "10029104") { // Neoplasms.
        return EntityType::Cancer;
    }
    if (code == "10022891" || code == "10042613") { // Investigations; surgical and medical procedures.
        return EntityType::Other;
    }
    // Social circumstances; product issues.
    return code == "10041244" || code == "10077536" ? EntityType::None : EntityType::Disease;
}

void forEachRow(LineReader& lines, std::size_t leastFields, const std::function<void(const Fields&)>& read) {
    Fields fields;
    while (const auto line = lines.next()) {
        splitFields(*line, '$', fields);
        if (fields.size() < leastFields || fields[0].find_first_not_of("0123456789") != std::string_view::npos) {
            lines.fail(
                Message(R"(expected a MedDRA code and at least %1 more fields, separated by "$")", leastFields - 1));
        }
        read(fields);
    }
}

void readPreferredTerms(LineReader lines, VocabularyBuilder& builder) {
    enum Column { Code = 0, Name = 1, PrimaryClass = 3 };
    forEachRow(lines, PrimaryClass + 1, [&](const Fields& row) {
        const int sense = builder.senseOf(row[Code]);
        builder.add(row[Name], sense);
        builder.classify(sense, typeOfClass(row[PrimaryClass]));
    });
}

/// A row has the codes of a PT, its HLT, HLGT and class, and then their names.
void readHierarchy(LineReader lines, VocabularyBuilder& builder) {
    constexpr std::size_t levels = 4;
    forEachRow(lines, 2 * levels, [&](const Fields& row) {
        for (std::size_t level = 1; level < levels; ++level) {
            const int parent = builder.senseOf(row[level]);
            builder.add(row[levels + level], parent);
            builder.classify(parent, typeOfClass(row[levels - 1]));
            builder.link(builder.senseOf(row[level - 1]), parent);
        }
    });
}

} // namespace

void readMeddra(LineReader& lines, VocabularyBuilder& builder, const Job& job) {
    enum Column { Name = 1, PreferredTerm = 2, Current = 9 };
    forEachRow(lines, Current + 1, [&](const Fields& row) {
        if (row[PreferredTerm].empty()) {
            lines.fail(Message("the code of the preferred term is missing"));
        }
        if (row[Current] != "N") {
            builder.add(row[Name], builder.senseOf(row[PreferredTerm]));
        }
    });
    const std::filesystem::path folder = lines.file().parent_path();
    if (const auto file = fileIn(folder, "pt.asc")) {
        readPreferredTerms({*file, job}, builder);
    } else {
        job.warn(Message("%1: %2 is not beside it, so the terms have no types", lines.file(), "pt.asc"));
    }
    if (const auto file = fileIn(folder, "mdhier.asc")) {
        readHierarchy({*file, job}, builder);
    }
}

} // namespace revprobe
