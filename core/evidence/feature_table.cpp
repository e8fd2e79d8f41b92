#include "core/evidence/feature_table.h"

#include "core/base/message.h"

#include <algorithm>

namespace revprobe {

std::span<const float> FeatureTable::column(const std::string& name) const {
    const auto found = index_.find(name);
    if (found == index_.end()) {
        throw Error("The feature \"%1\" was not measured.", name);
    }
    return std::span(values_).subspan(static_cast<std::size_t>(found->second) * rows_, rows_);
}

void FeatureTable::add(const std::string& name, std::span<const float> values) {
    if (values.size() != rows_ || !index_.emplace(name, names_.size()).second) {
        throw std::logic_error("The column " + name + " is repeated or has the wrong length");
    }
    names_.push_back(name);
    values_.insert(values_.end(), values.begin(), values.end());
}

void FeatureTable::append(const FeatureTable& other) {
    for (const std::string& name : other.names()) {
        add(name, other.column(name));
    }
}

FeatureTable FeatureTable::select(const std::vector<std::string>& names) const {
    FeatureTable selected(rows_);
    selected.values_.reserve(names.size() * rows_);
    for (const std::string& name : names) {
        selected.add(name, column(name));
    }
    return selected;
}

void FeatureTable::copyRows(const FeatureTable& other, Span rows) {
    for (std::size_t first = rows.start; first < values_.size(); first += rows_) {
        std::copy_n(&other.values_[first], rows.size(), &values_[first]);
    }
}

} // namespace revprobe
