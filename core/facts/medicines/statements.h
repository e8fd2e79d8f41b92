#pragma once

#include "core/facts/medicines/names.h"

namespace revprobe::facts {

/// A dose, a frequency in doses a day, a duration in days, or a route.
struct Quantity {
    Span tokens;
    Meaning unit = Meaning::Nothing; ///< Nothing for a dose that is a bare number.
    double least = 0, most = 0;
    double number = 0;    ///< As it is written, whatever the unit.
    double perVolume = 0; ///< For a liquid's strength, the millilitres that hold this much.
    double pieces = 1;    ///< How many tablets of this strength make the dose.
    bool former = false;  ///< The text says that it was so before.
    bool loose = false;   ///< A limit, a total, or a time of day among others: it supports, and never contradicts.
    double ofDose = 0;    ///< For a frequency, the number of the dose that it follows.
    std::string_view plainest;
};

/// What one place in a text says of one medicine.
struct Statement {
    int medicine = 0;
    Span name;
    Span tokens;                       ///< The name and all that belongs to it.
    Meaning status = Meaning::Nothing; ///< Of the topic Status, or the list that it is in.
    Span statusTokens;                 ///< Empty if the status is a heading's.
    bool started = false;              ///< Whatever else is said after that.
    bool changed = false;              ///< Its dose, whatever else is said after that.
    bool habitual = false;             ///< "Takes", which is no order to take.
    bool conditional = false;
    std::vector<Quantity> doses, frequencies, routes, durations;

    /// With those that give its status.
    Span words() const { return joined(tokens, statusTokens); }
};

/// In the order of the text. Allergens are left out.
std::vector<Statement> readStatements(const ClinicalText& text, std::span<const MedicineName> names,
                                      const MedicineNames& medicines);

/// Adds the quantities in `tokens`, which may begin with the name.
void readRegimen(const ClinicalText& text, Span tokens, Statement& statement);
/// Gives the statements of one sentence their status. The first may be an earlier sentence's, which this one goes on
/// about.
void readStatuses(const ClinicalText& text, const Sentence& sentence, std::span<Statement> statements);

} // namespace revprobe::facts
