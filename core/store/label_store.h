#pragma once

#include "core/store/database.h"

namespace revprobe {

/// One change to a version's labels, made in the project.
struct LabelEvent {
    std::string time; ///< ISO 8601, in UTC.
    std::string name, account;
    Span span;
    std::optional<std::string> before, after; ///< Its type. Unset where there was, or is, no label.
};

class LabelStore {
public:
    explicit LabelStore(const Database& database) : database_(database) {}

    /// Gives the label of exactly that span the type `after`, adds it or removes it. The version counts as annotated
    /// from then on. The store fills in `time` and `before`.
    void change(Key version, const LabelEvent& event) const;
    /// The oldest first.
    std::vector<LabelEvent> historyOf(Key version) const;

private:
    const Database& database_;
};

} // namespace revprobe
