#include "core/engine/card.h"
#include "core/text/pieces.h"

#include <algorithm>

namespace revprobe {
namespace resources {
std::string_view harmsFound();
} // namespace resources

namespace {

/// By their keys in resources/harms/results.csv.
constexpr auto rowTitles = std::to_array<std::pair<std::string_view, const char*>>({
    {"errors", translatable("All errors")},
    {"status", translatable("Continued for stopped, or the reverse")},
    {"attribution", translatable("A relative's disease, or an allergy denied or moved")},
    {"drug", translatable("A look-alike medicine, or another of its class")},
    {"frequency", translatable("Another frequency")},
    {"borrowed-dose", translatable("Another medicine's dose, or the old one")},
    {"negation", translatable("Denied for affirmed, or the reverse")},
    {"side", translatable("Left for right")},
    {"pending", translatable("A result for a pending test")},
    {"dose", translatable("Another dose")},
    {"unit", translatable("Another unit")},
    {"duration", translatable("Another duration, or time of a follow-up")},
    {"invented-drug", translatable("An invented medicine")},
    {"omissions", translatable("All omissions")},
    {"omitted-started", translatable("New medicine")},
    {"omitted-changed", translatable("Changed medicine")},
    {"omitted-stopped", translatable("Stopped medicine")},
    {"omitted-allergy", translatable("Allergy")},
    {"omitted-follow-up", translatable("Follow-up")},
    {"omitted-pending", translatable("Pending result")},
    {"false", translatable("False flags and omissions on clean letters")},
});

} // namespace

CardSection describeHarmsFound() {
    CardSection section{
        Message("Harmful errors and omissions found"),
        {Message(
            "In fictional, model-labelled letters with one planted error or omission each, whose writers saw no rule. "
            "Comparing facts needs no detector. The last column adds the default detector at its own threshold.")},
        {{Message("%1", ""), Message("Letters"), Message("By comparing facts"), Message("With the default detector")}}};
    std::string_view lines = resources::harmsFound();
    takePiece(lines, '\n');
    while (!lines.empty()) {
        std::string_view line = takePiece(lines, '\n');
        const auto* title = std::ranges::find(rowTitles, takePiece(line, ','), &decltype(rowTitles)::value_type::first);
        if (title == rowTitles.end()) {
            throw std::logic_error("results.csv has a row of an unknown kind");
        }
        std::vector<Message>& row = section.table.emplace_back(1, Message(title->second));
        while (!line.empty()) {
            row.emplace_back("%1", takePiece(line, ','));
        }
    }
    return section;
}

} // namespace revprobe
