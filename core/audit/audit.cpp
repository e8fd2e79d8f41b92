#include "core/audit/audit.h"

#include "core/formats/note_dates.h"
#include "core/text/words.h"

namespace revprobe {
namespace {

using Letters = std::vector<const AuditLetter*>;

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() || part.empty() ? "" : separator).append(part);
    }
    return text;
}

std::map<std::string, Letters> groupedBy(const Letters& letters, std::span<const std::string> names) {
    std::map<std::string, Letters> groups;
    for (const AuditLetter* letter : letters) {
        std::vector<std::string> values;
        for (const std::string& name : names) {
            const auto found = letter->keys.find(name);
            values.push_back(found == letter->keys.end() ? "" : found->second);
        }
        groups[joined(values, " · ")].push_back(letter);
    }
    return groups;
}

std::vector<Observation> expectedIn(const Letters& letters, const ErrorFilter& filter = {}) {
    std::vector<Observation> observed;
    for (const AuditLetter* letter : letters) {
        if (letter->expected) {
            observed.push_back({sumOf(*letter->expected, filter), 1, letter->source});
        }
    }
    return observed;
}

/// Over the sources that both lists have, of the weighted mean of each one's letters from that source.
std::optional<Rate> pairedDifference(std::span<const Observation> first, std::span<const Observation> second) {
    std::map<std::int64_t, std::array<std::vector<Observation>, 2>> bySource;
    for (int side = 0; const std::span<const Observation> letters : {first, second}) {
        for (const Observation& letter : letters) {
            bySource[letter.source][side].push_back(letter);
        }
        ++side;
    }
    std::vector<double> differences;
    for (const auto& [source, sides] : bySource) {
        if (const auto one = meanRate(sides[0]), other = meanRate(sides[1]); one && other) {
            differences.push_back(one->value - other->value);
        }
    }
    return meanDifference(differences);
}

class Auditor {
public:
    explicit Auditor(std::span<const AuditLetter> letters) : letters_(letters) {
        audit_.sample = SampleProgress::of(letters);
        for (const AuditLetter& letter : letters) {
            all_.push_back(&letter);
            audit_.signedOff += letter.reviewed ? 1 : 0;
            audit_.labelled += letter.confirmed && !letter.reviewed ? 1 : 0;
            audit_.checked += letter.expected ? 1 : 0;
            audit_.deleted += letter.deleted ? 1 : 0;
            audit_.undated += letter.keys.contains(monthKey) ? 0 : 1;
            audit_.fitToSend += letter.outcome == LetterOutcome::FitToSend ? 1 : 0;
            audit_.returned += letter.outcome == LetterOutcome::Returned ? 1 : 0;
            audit_.unsureFindings += letter.unsure;
        }
        if (const int known = audit_.signedOff + audit_.labelled; known == 0) {
            audit_.basis = Audit::Basis::Nothing;
        } else if (known == std::ssize(letters)) {
            audit_.basis = Audit::Basis::AllLetters;
        } else {
            audit_.basis = audit_.sample.finished.empty() ? Audit::Basis::ReviewedLetters : Audit::Basis::Sample;
        }
    }

    Audit run(const AuditOptions& options) {
        audit_.overall = rowOfErrors("all", Message("All letters"), {});
        addGroups(options);
        addKindsAndSeverities();
        addMonthRows();
        return std::move(audit_);
    }

private:
    std::vector<Observation> confirmedIn(const Letters& letters, const ErrorFilter& filter = {}) const {
        const bool sampled = audit_.basis == Audit::Basis::Sample;
        std::vector<Observation> observed;
        for (const AuditLetter* letter : letters) {
            if (letter->confirmed && (!sampled || (audit_.sample.stands(*letter) && letter->lot->counts()))) {
                observed.push_back(
                    {sumOf(*letter->confirmed, filter), sampled ? 1 / letter->lot->probability : 1, letter->source});
            }
        }
        return observed;
    }

    AuditRow rowOfLetters(const std::string& name, const Letters& letters) const {
        AuditRow row{name, name.empty() ? Message("(not given)") : Message("%1", name),
                     static_cast<int>(letters.size()), meanRate(confirmedIn(letters)), meanRate(expectedIn(letters))};
        for (const AuditLetter* letter : letters) {
            if (!letter->deleted) {
                row.documents.push_back(letter->document);
            }
        }
        return row;
    }

    AuditRow rowOfErrors(std::string_view key, const Message& title, const ErrorFilter& filter) const {
        AuditRow row{std::string(key), title, static_cast<int>(all_.size()),
                     audit_.basis == Audit::Basis::Sample ? estimateFromSample(letters_, audit_.sample, filter)
                                                          : meanRate(confirmedIn(all_, filter)),
                     meanRate(expectedIn(all_, filter))};
        const auto has = [&](const std::optional<ErrorCounts>& counts) {
            constexpr double likely = 0.5;
            return counts && sumOf(*counts, filter) >= likely;
        };
        for (const AuditLetter& letter : letters_) {
            if (!letter.deleted && (!filter || has(letter.confirmed) || has(letter.expected))) {
                row.documents.push_back(letter.document);
            }
        }
        return row;
    }

    void addGroups(const AuditOptions& options) {
        std::vector<std::string> names;
        const std::vector<std::string> known = keyNamesOf(letters_);
        for (const std::string& name : options.by) {
            if (std::ranges::count(known, names.emplace_back(foldCase(name))) == 0) {
                throw Error("No letter has the key \"%1\". Their keys are: %2.", name,
                            known.empty() ? "–" : joined(known, ", "));
            }
        }
        audit_.by = joined(names, " · ");
        const auto groups = groupedBy(names.empty() ? Letters() : all_, names);
        for (const auto& [name, letters] : groups) {
            audit_.groups.push_back(rowOfLetters(name, letters));
        }
        if (!options.compared) {
            return;
        }
        const auto& [first, second] = *options.compared;
        for (const std::string& name : {first, second}) {
            if (!groups.contains(name)) {
                throw Error("No letter has \"%1\" as its %2.", name, audit_.by);
            }
        }
        audit_.comparison = {first, second,
                             pairedDifference(confirmedIn(groups.at(first)), confirmedIn(groups.at(second))),
                             pairedDifference(expectedIn(groups.at(first)), expectedIn(groups.at(second)))};
    }

    void addKindsAndSeverities() {
        for (int kind = 0; kind <= unnamedKind; ++kind) {
            const Naming naming = namingOfKind(kind);
            audit_.kinds.push_back(rowOfErrors(naming.key, Message(naming.title),
                                               [kind](const ErrorCount& each) { return each.kind == kind; }));
        }
        // Imported labels mark no omissions, so they cannot show that there are none.
        if (audit_.signedOff == 0) {
            audit_.kinds.at(omissionKind).confirmed.reset();
        }
        const auto add = [this](const char* key, const Message& title, int severity) {
            audit_.severities.push_back(
                rowOfErrors(key, title, [severity](const ErrorCount& each) { return each.severity == severity; }));
        };
        for (const Severity severity : allSeverities) {
            add(keyOf(severity), titleOf(severity), static_cast<int>(severity));
        }
        add("ungraded", Message("Not graded"), ungraded);
        const auto isEmpty = [](const AuditRow& row) {
            return row.confirmed.value_or(Rate()).value == 0 && row.expected.value_or(Rate()).value == 0;
        };
        std::erase_if(audit_.kinds, isEmpty);
        if (isEmpty(audit_.severities.back())) {
            audit_.severities.pop_back();
            return;
        }
        // An error that nobody graded may be of any severity, so none of a severity would be a false comfort.
        for (AuditRow& row : audit_.severities) {
            if (row.confirmed && row.confirmed->value == 0) {
                row.confirmed.reset();
            }
        }
        audit_.severities.back().expected.reset();
    }

    void addMonthRows() {
        std::map<std::string, std::vector<Observation>> confirmed;
        std::map<std::string, std::vector<Observation>> expected;
        for (const auto& [month, letters] : groupedBy(all_, std::array{std::string(monthKey)})) {
            if (month.empty()) {
                continue;
            }
            const AuditRow& row = audit_.months.emplace_back(rowOfLetters(month, letters));
            if (row.confirmed) {
                confirmed[month] = confirmedIn(letters);
            }
            if (row.expected) {
                expected[month] = expectedIn(letters);
            }
        }
        audit_.confirmedByMonth = ControlChart::of(confirmed);
        audit_.expectedByMonth = ControlChart::of(expected);
    }

    std::span<const AuditLetter> letters_;
    Letters all_;
    Audit audit_;
};

} // namespace

void addMonths(std::span<AuditLetter> letters) {
    std::vector<std::string> dates;
    for (const AuditLetter& letter : letters) {
        const auto found = letter.keys.find(dateKey);
        dates.push_back(found == letter.keys.end() ? "" : found->second);
    }
    for (std::size_t place = 0; std::string& month : monthsOfDates(dates)) {
        PairKeys& keys = letters[place++].keys;
        // A file's own key of that name counts only if it names the year too.
        if (const auto own = keys.find(monthKey); month.empty() && own != keys.end()) {
            month = monthsOfDates(std::array{own->second}).front();
        }
        keys.erase(monthKey);
        if (!month.empty()) {
            keys[monthKey] = std::move(month);
        }
    }
}

std::vector<std::string> keyNamesOf(std::span<const AuditLetter> letters) {
    std::set<std::string> names;
    for (const AuditLetter& letter : letters) {
        for (const auto& [name, value] : letter.keys) {
            names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

Audit Audit::of(std::span<const AuditLetter> letters, const AuditOptions& options) {
    return Auditor(letters).run(options);
}

const char* keyOf(Audit::Basis basis) {
    return std::array{"nothing", "all", "sample", "reviewed"}[static_cast<std::size_t>(basis)];
}

} // namespace revprobe
