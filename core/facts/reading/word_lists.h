#pragma once

#include "core/facts/reading/phrase_table.h"

#include <map>
#include <set>

namespace revprobe::facts {

/// An ingredient, a combination or a class.
struct Medicine {
    std::string name;
    std::vector<int> ingredients; ///< An ingredient has itself, and a class has none.
    std::vector<int> classes;     ///< The broadest first.
    bool highAlert = false;
    bool shortTerm = false; ///< Mostly given for some days in hospital.
    bool listed = true; ///< Here or in a vocabulary. Or else only taken for one, by its ending or the dose beside it.

    bool isClass() const { return ingredients.empty(); }
};

/// The files of resources/facts, whose heads describe them.
class WordLists {
public:
    /// The texts must outlive it. Throws an Error that names the file and the line of a mistake.
    WordLists(std::string_view cues, std::string_view medicines, std::string_view classes);

    static const WordLists& builtIn();

    const PhraseTable& phrases() const { return phrases_; }
    const std::vector<Medicine>& medicines() const { return medicines_; }

private:
    void readCues(std::string_view text);
    void readMedicines(std::string_view text);
    void readClasses(std::string_view text);
    int classNamed(std::string_view name);
    void addName(std::string_view name, int medicine);
    /// False if a part is not listed.
    bool joinParts(int combination);

    PhraseTable phrases_;
    std::vector<Medicine> medicines_;
    std::map<std::string, int, std::less<>> ingredients_, classes_;
    std::set<std::string_view> highAlert_, shortTerm_;
};

} // namespace revprobe::facts
