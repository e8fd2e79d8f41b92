#include "core/lexicon/vocabulary/entity_types.h"

#include "core/text/pieces.h"

#include <array>
#include <map>

namespace revprobe {
namespace {

using enum EntityType;
using TypeMap = std::map<std::string_view, EntityType>;

/// Each type comes with its keys, separated by spaces.
TypeMap typeMap(std::initializer_list<std::pair<EntityType, std::string_view>> groups) {
    TypeMap types;
    for (auto [type, keys] : groups) {
        while (!keys.empty()) {
            types.emplace(takePiece(keys, ' '), type);
        }
    }
    return types;
}

std::optional<EntityType> find(const TypeMap& types, std::string_view key) {
    const auto entry = types.find(key);
    return entry == types.end() ? std::nullopt : std::optional(entry->second);
}

} // namespace

std::string plainName(std::string_view name) {
    std::string plain;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z') {
            plain += static_cast<char>(letter - 'A' + 'a');
        } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            plain += letter;
        }
    }
    return plain;
}

std::optional<EntityType> typeOfLabel(std::string_view label) {
    static const TypeMap types = typeMap({
        {None, "0 untyped entity"},
        {Other, "1 procedure test device other organism taxon go cellularcomponent"},
        {Chemical, "2 drug medication medicine chemical chebi"},
        {Disease, "3 disease disorder condition diagnosis symptom"},
        {Gene, "4 gene protein dna rna ggp so geneorgeneproduct"},
        {Cancer, "5 cancer neoplasm"},
        {CellType, "6 celltype cell cellline cl"},
        {Organ, "7 organ anatomy bodypart anatomicalsystem organismsubdivision immaterialanatomicalentity "
                "developinganatomicalstructure"},
        {Tissue, "8 tissue multitissuestructure"},
        {Substance, "9 substance organismsubstance"},
        {SimpleChemical, "10 simplechemical aminoacid"},
        {Pathology, "11 pathology pathologicalformation"},
    });
    if (label.size() == 4 && label[0] == 'T' && label.find_first_not_of("0123456789", 1) == label.npos) {
        return typeOfTui(label).value_or(None);
    }
    // Data frames write 3.0 for 3 once a column has a gap.
    const std::string plain = plainName(label.substr(0, label.size() - (label.ends_with(".0") ? 2 : 0)));
    const auto type = find(types, plain);
    return !type && plain.ends_with('s') ? find(types, std::string_view(plain).substr(0, plain.size() - 1)) : type;
}

std::optional<EntityType> typeOfTui(std::string_view tui) {
    static const TypeMap types = typeMap({
        // Findings and body functions, which hold many everyday words.
        {None, "T033 T034 T039 T040 T042 T043 T044 T045 T201"},
        // Microbes, parts of cells, procedures and devices.
        {Other, "T004 T005 T007 T026 T058 T059 T060 T061 T074 T122 T203"},
        {Chemical, "T103 T104 T109 T120 T121 T125 T127 T130 T131 T195 T200"},
        {Disease, "T019 T037 T046 T047 T048 T049 T184"},
        {Gene, "T028 T085 T086 T087 T114 T116 T126 T192"},
        {Cancer, "T191"},
        {CellType, "T025"},
        {Organ, "T017 T018 T021 T022 T023 T029 T030"},
        {Tissue, "T024"},
        {Substance, "T031 T123 T129"},
        {SimpleChemical, "T196 T197"},
        {Pathology, "T020 T190"},
    });
    return find(types, tui);
}

std::optional<EntityType> typeOfTreeNumber(std::string_view treeNumber) {
    static const TypeMap types = typeMap({
        {None, "G"},
        {Other, "B03 B04 E01 E02 E03 E04 E06 E07 D25"},
        {Chemical, "D"},
        {Disease, "C F03"},
        {Gene, "D08 D12.776"},
        {Cancer, "C04"},
        {CellType, "A11"},
        {Organ, "A"},
        {Tissue, "A10"},
        {Substance, "A12"},
        {SimpleChemical, "D01"},
        {Pathology, "C23.300"},
    });
    for (const std::size_t size : {7, 3, 1}) {
        if (const auto type = find(types, treeNumber.substr(0, size))) {
            return type;
        }
    }
    return std::nullopt;
}

EntityType typeOfOntologyId(std::string_view id) {
    static const TypeMap types = typeMap({
        {Other, "MAXO"},
        {Chemical, "CHEBI DRON"},
        {Disease, "DOID MONDO HP SYMP Orphanet OMIM"},
        {Gene, "PR HGNC"},
        {CellType, "CL"},
        {Organ, "UBERON FMA"},
        {Tissue, "BTO"},
    });
    const std::size_t colon = id.find(':');
    return colon == id.npos ? None : find(types, id.substr(0, colon)).value_or(None);
}

EntityType moreTelling(EntityType one, EntityType other) {
    static constexpr std::array order{Cancer,   Pathology, Disease, Chemical, SimpleChemical, Gene,
                                      CellType, Substance, Tissue,  Organ,    Other,          None};
    return std::ranges::find(order, one) <= std::ranges::find(order, other) ? one : other;
}

} // namespace revprobe
