#include "core/lexicon/vocabulary/entity_types.h"
#include "core/lexicon/vocabulary/readers.h"

namespace revprobe {
namespace {

/// The columns of MRCONSO.RRF that are read. CVF, the eighteenth, follows.
enum Column { Cui = 0, Language = 1, Text = 14, Suppress = 16 };

/// By sense, whether the concept has a medical type.
std::vector<bool> readSemanticTypes(const std::filesystem::path& file, VocabularyBuilder& builder, const Job& job) {
    std::vector<bool> medical;
    std::vector<std::string_view> fields;
    LineReader lines(file, job);
    while (const auto line = lines.next()) {
        splitFields(*line, '|', fields);
        if (fields.size() < 2 || !fields[1].starts_with('T')) {
            lines.fail(Message("expected a CUI and a semantic type, as in C0032285|T047|"));
        }
        const int sense = builder.senseOf(fields[0]);
        medical.resize(std::max<std::size_t>(medical.size(), sense + 1));
        if (const auto type = typeOfTui(fields[1])) {
            builder.classify(sense, *type);
            medical[sense] = true;
        }
    }
    return medical;
}

} // namespace

void readUmls(LineReader& lines, VocabularyBuilder& builder, const Job& job) {
    std::vector<bool> medical;
    if (const auto types = fileIn(lines.file().parent_path(), "MRSTY.RRF")) {
        medical = readSemanticTypes(*types, builder, job);
    } else {
        job.warn(Message("%1: %2 is not beside it, so the terms have no types", lines.file(), "MRSTY.RRF"));
    }
    std::vector<std::string_view> fields;
    while (const auto line = lines.next()) {
        splitFields(*line, '|', fields);
        if (fields.size() <= Suppress || fields[Suppress].empty()) {
            lines.fail(Message(R"(expected the 18 fields of MRCONSO.RRF, separated by "|")"));
        }
        if (fields[Language] != "ENG" || fields[Suppress] != "N") {
            continue;
        }
        // UMLS also names places, times and qualities, which would make most words of a text terms.
        if (const int sense = builder.senseOf(fields[Cui]); sense >= std::ssize(medical) || medical[sense]) {
            builder.add(fields[Text], sense);
        }
    }
}

} // namespace revprobe
