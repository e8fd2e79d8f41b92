#include "core/lexicon/vocabulary/readers.h"
#include "core/text/words.h"

#include <map>
#include <set>

namespace revprobe {
namespace {

/// The columns of RXNCONSO.RRF that are read.
enum Column { Source = 11, TermType = 12, Text = 14, Suppress = 16 };

/// The ingredient in "metoprolol succinate 25 MG": the longest start of it that is one. Empty if none is.
std::string ingredientIn(std::string_view component, const std::set<std::string>& ingredients) {
    for (std::size_t end = component.size(); end != std::string_view::npos && end > 0;
         end = component.rfind(' ', end - 1)) {
        if (std::string name = foldCase(component.substr(0, end)); ingredients.contains(name)) {
            return name;
        }
    }
    return {};
}

/// "amlodipine / valsartan" for "amlodipine 5 MG / valsartan 160 MG". Empty if a part is unknown.
std::string ingredientsIn(std::string_view components, const std::set<std::string>& ingredients) {
    constexpr std::string_view separator = " / ";
    std::string names;
    while (!components.empty()) {
        const std::string_view component = components.substr(0, components.find(separator));
        components.remove_prefix(std::min(components.size(), component.size() + separator.size()));
        const std::string name = ingredientIn(component, ingredients);
        if (name.empty()) {
            return {};
        }
        names.append(names.empty() ? "" : separator).append(name);
    }
    return names;
}

} // namespace

void readRxNorm(LineReader& lines, VocabularyBuilder& builder, const Job& /*job*/) {
    std::set<std::string> ingredients;
    // The file links a brand to its ingredients only by the names of its components: "lisinopril 10 MG [Zestril]".
    std::map<std::string, std::string> componentsOfBrand;
    std::vector<std::string_view> fields;
    while (const auto line = lines.next()) {
        splitFields(*line, '|', fields);
        if (fields.size() <= Suppress) {
            lines.fail(Message(R"(expected the 18 fields of %1, separated by "|")", "RXNCONSO.RRF"));
        }
        if (fields[Source] != "RXNORM" || (fields[Suppress] != "N" && !fields[Suppress].empty())) {
            continue;
        }
        const std::string_view text = fields[Text];
        if (fields[TermType] == "IN") {
            ingredients.insert(foldCase(text));
        } else if (const auto brand = text.rfind(" [");
                   fields[TermType] == "SBDC" && brand != std::string_view::npos && text.ends_with(']')) {
            componentsOfBrand.emplace(text.substr(brand + 2, text.size() - brand - 3), text.substr(0, brand));
        }
    }
    const auto add = [&](const std::string& name, const std::string& medicine) {
        const int sense = builder.senseOf(medicine);
        builder.classify(sense, EntityType::Chemical);
        builder.add(name, sense);
    };
    for (const std::string& ingredient : ingredients) {
        add(ingredient, ingredient);
    }
    for (const auto& [brand, components] : componentsOfBrand) {
        const std::string medicine = ingredientsIn(components, ingredients);
        add(brand, medicine.empty() ? brand : medicine);
    }
}

} // namespace revprobe
