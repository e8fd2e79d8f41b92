#include "core/facts/reading/word_lists.h"

#include "core/base/message.h"
#include "core/text/pieces.h"
#include "core/text/words.h"

namespace revprobe::resources {
std::string_view factCues();
std::string_view factMedicines();
std::string_view factClasses();
} // namespace revprobe::resources

namespace revprobe::facts {
namespace {

/// In the order of Topic.
constexpr std::array<std::string_view, topicCount - 1> topicNames{
    "status",      "timing",  "heading",   "dose unit", "dose role", "frequency", "route",   "qualifier", "period",
    "period role", "allergy", "assertion", "plan",      "side",      "sign",      "grammar", "test"};

/// In the order of Meaning.
constexpr auto meaningNames = std::to_array<std::string_view>({"nothing",
                                                               "started",
                                                               "continued",
                                                               "resumed",
                                                               "changed",
                                                               "held",
                                                               "stopped",
                                                               "avoided",
                                                               "switched",
                                                               "instead of",
                                                               "finished",
                                                               "given",
                                                               "taken",
                                                               "taken before",
                                                               "not started",
                                                               "conditional",
                                                               "later",
                                                               "home list",
                                                               "discharge list",
                                                               "any list",
                                                               "plan list",
                                                               "hospital list",
                                                               "family list",
                                                               "history list",
                                                               "mg",
                                                               "ml",
                                                               "units",
                                                               "meq",
                                                               "percent",
                                                               "per weight",
                                                               "pieces",
                                                               "no dose",
                                                               "former",
                                                               "limit",
                                                               "towards",
                                                               "a day",
                                                               "hours apart",
                                                               "time of day",
                                                               "weekday",
                                                               "oral",
                                                               "intravenous",
                                                               "subcutaneous",
                                                               "intramuscular",
                                                               "rectal",
                                                               "as needed",
                                                               "regular",
                                                               "either",
                                                               "permanent",
                                                               "temporary",
                                                               "release",
                                                               "salt",
                                                               "days",
                                                               "past",
                                                               "lasting",
                                                               "ahead",
                                                               "allergic",
                                                               "no allergies",
                                                               "reaction",
                                                               "tolerated",
                                                               "allergen",
                                                               "denies",
                                                               "denied after",
                                                               "denied either way",
                                                               "supposes",
                                                               "ended",
                                                               "affirms",
                                                               "relative",
                                                               "new clause",
                                                               "follow-up",
                                                               "no follow-up",
                                                               "visit",
                                                               "pending",
                                                               "planned",
                                                               "result",
                                                               "done",
                                                               "left",
                                                               "right",
                                                               "both",
                                                               "below",
                                                               "above",
                                                               "positive",
                                                               "negative",
                                                               "auxiliary",
                                                               "not",
                                                               "pronoun",
                                                               "filler",
                                                               "test word"});
static_assert(meaningNames.size() == static_cast<std::size_t>(Meaning::Name));

struct Line {
    int number = 0;
    std::string_view heading, key;
    std::vector<std::string_view> values;
};

std::vector<std::string_view> listOf(std::string_view text, char separator = ',') {
    std::vector<std::string_view> values;
    while (!text.empty()) {
        if (const std::string_view value = takePiece(text, separator); !value.empty()) {
            values.push_back(value);
        }
    }
    return values;
}

/// An indented line goes on with the one above it.
std::vector<Line> linesOf(std::string_view text) {
    std::vector<Line> lines;
    std::string_view heading;
    for (int number = 1; !text.empty(); ++number) {
        const bool indented = text.starts_with(' ');
        std::string_view line = takePiece(text, '\n');
        if (indented && !lines.empty()) {
            std::ranges::copy(listOf(line), std::back_inserter(lines.back().values));
        } else if (line.starts_with('[') && line.ends_with(']')) {
            heading = line.substr(1, line.size() - 2);
        } else if (!line.empty() && !line.starts_with('#')) {
            const std::string_view key = takePiece(line, ':');
            lines.push_back({number, heading, key, listOf(line)});
        }
    }
    return lines;
}

std::string_view withoutQuery(std::string_view name) {
    return name.substr(0, name.find('?'));
}

} // namespace

WordLists::WordLists(std::string_view cues, std::string_view medicines, std::string_view classes) {
    readCues(cues);
    readMedicines(medicines);
    readClasses(classes);
}

const WordLists& WordLists::builtIn() {
    static const WordLists lists(resources::factCues(), resources::factMedicines(), resources::factClasses());
    return lists;
}

void WordLists::readCues(std::string_view text) {
    for (auto [number, heading, key, values] : linesOf(text)) {
        if (heading == "high alert" || heading == "short term") {
            (heading == "high alert" ? highAlert_ : shortTerm_).insert(values.begin(), values.end());
            continue;
        }
        double amount = 1;
        if (const std::vector<TextToken> words = tokenize(key); !words.empty() && words.front().isNumber()) {
            amount = words.front().least;
            takePiece(key, ' ');
        }
        const auto* topic = std::ranges::find(topicNames, heading);
        const auto* meaning = std::ranges::find(meaningNames, key);
        if (topic == topicNames.end() || meaning == meaningNames.end()) {
            throw Error("%1, line %2: the heading, or the name before the colon, is unknown", "cues.txt", number);
        }
        for (const std::string_view phrase : values) {
            phrases_.add(phrase, {.topic = static_cast<Topic>(topic - topicNames.begin()),
                                  .meaning = static_cast<Meaning>(meaning - meaningNames.begin()),
                                  .least = amount,
                                  .most = amount,
                                  .plainest = values.front()});
        }
    }
}

int WordLists::classNamed(std::string_view name) {
    const auto [entry, isNew] = classes_.try_emplace(std::string(name), medicines_.size());
    if (isNew) {
        medicines_.push_back({.name = entry->first, .highAlert = highAlert_.contains(name)});
    }
    return entry->second;
}

void WordLists::addName(std::string_view name, int medicine) {
    phrases_.add(foldCase(withoutQuery(name)), {.topic = Topic::Medicine,
                                                .meaning = name.ends_with('?') ? Meaning::AmbiguousName : Meaning::Name,
                                                .medicine = medicine});
}

bool WordLists::joinParts(int combination) {
    Medicine& medicine = medicines_[combination];
    std::vector<std::string_view> parts = listOf(medicine.name, '+');
    for (const std::string_view part : parts) {
        const auto ingredient = ingredients_.find(part);
        if (ingredient == ingredients_.end()) {
            return false;
        }
        medicine.ingredients.push_back(ingredient->second);
        medicine.highAlert = medicine.highAlert || medicines_[ingredient->second].highAlert;
    }
    std::ranges::sort(parts);
    do {
        for (const char* link : {"/", "-"}) {
            std::string name;
            for (const std::string_view part : parts) {
                name.append(name.empty() ? "" : link).append(part);
            }
            addName(name, combination);
        }
    } while (std::ranges::next_permutation(parts).found);
    return true;
}

void WordLists::readMedicines(std::string_view text) {
    std::vector<std::pair<int, int>> combinations;
    for (const auto& [number, heading, key, names] : linesOf(text)) {
        Medicine medicine{.name = std::string(withoutQuery(key)), .highAlert = highAlert_.contains(withoutQuery(key))};
        for (const std::string_view name : listOf(heading)) {
            medicine.classes.push_back(classNamed(name));
            medicine.highAlert = medicine.highAlert || highAlert_.contains(name);
            medicine.shortTerm = medicine.shortTerm || shortTerm_.contains(name);
        }
        const int id = static_cast<int>(medicines_.size());
        if (key.find('+') != std::string_view::npos) {
            combinations.emplace_back(id, number);
        } else if (ingredients_.emplace(medicine.name, id).second) {
            medicine.ingredients = {id};
            addName(key, id);
        } else {
            throw Error("%1, line %2: this ingredient has a line already", "medicines.txt", number);
        }
        medicines_.push_back(std::move(medicine));
        for (const std::string_view name : names) {
            addName(name, id);
        }
    }
    for (const auto& [id, number] : combinations) {
        if (!joinParts(id)) {
            throw Error("%1, line %2: a part of this combination has no line of its own", "medicines.txt", number);
        }
    }
}

void WordLists::readClasses(std::string_view text) {
    for (const auto& [number, heading, key, names] : linesOf(text)) {
        const auto id = classes_.find(withoutQuery(key));
        if (id == classes_.end()) {
            throw Error("%1, line %2: no medicine is of this class", "medicine_classes.txt", number);
        }
        addName(key, id->second);
        for (const std::string_view name : names) {
            addName(name, id->second);
        }
    }
}

} // namespace revprobe::facts
