#pragma once

#include "core/facts/reading/clinical_text.h"
#include "core/facts/reading/word_lists.h"

namespace revprobe::facts {

struct MedicineName {
    Span tokens;
    int medicine = 0;
    bool allergen = false; ///< It is named as the cause of an allergy, and not as a treatment.
};

/// Where a note and its letter name medicines, numbered alike in both. The lists must outlive it.
class MedicineNames {
public:
    MedicineNames(const ClinicalText& note, const ClinicalText& letter, const WordLists& lists);

    /// In the order of the text.
    const std::vector<MedicineName>& inNote() const { return names_[0]; }
    const std::vector<MedicineName>& inLetter() const { return names_[1]; }

    const Medicine& operator[](int medicine) const;
    /// The same medicine, or a combination and a part of it, or a class and one of its members.
    bool related(int one, int other) const;
    /// Of one class, or with names that are easily mistaken for each other.
    bool confusable(int one, int other) const;

private:
    /// Notes what the text names beyond doubt, by which doubtful names in either text are then told.
    void learnNames(const ClinicalText& text);
    void addListed(const ClinicalText& text, std::vector<MedicineName>& names);
    void addUnlisted(const ClinicalText& text, std::vector<MedicineName>& names);
    /// The medicine of either text whose name is cut short or misspelt in this word; -1 if there is none.
    int likeListed(const ClinicalText& text, int token) const;
    /// "Pred" is whichever of prednisone and prednisolone is spelt out.
    int meantBy(const ClinicalText& text, const Cue& cue) const;
    int unlistedNamed(const ClinicalText& text, Span tokens);
    bool isOfClass(int medicine, int group) const;

    const std::vector<Medicine>& listed_;
    std::vector<Medicine> unlisted_;
    std::array<std::vector<MedicineName>, 2> names_;
    std::map<std::string, int> byWord_, unlistedByName_;
    std::map<int, int> bySense_;
    std::set<int> surelyNamed_;
};

/// Whether these words name what somebody is allergic to.
bool isAllergen(const ClinicalText& text, Span tokens);

} // namespace revprobe::facts
