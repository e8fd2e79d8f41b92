#pragma once

#include "core/evaluation/scored_pair.h"
#include "core/store/database.h"

#include <iosfwd>

namespace revprobe {

/// An array in NumPy's .npy format.
struct NumpyArray {
    std::string name;
    std::string type;
    std::string shape;
    std::string bytes;

    template <typename Values>
    void add(const Values& values) {
        bytes += Blob::of(values).bytes;
    }
};

NumpyArray textArray(const char* name, const std::vector<std::string>& texts);

/// Says which token each row of an archive's matrices is.
class TokenRows {
public:
    /// Its tokens and labels.
    void add(const std::string& id, const ScoredPair& pair);

    const std::vector<std::int32_t>& documents() const { return numbers_.at("doc"); }
    /// For an array with so many values a token, or with one.
    std::string shape(std::optional<std::size_t> columns = {}) const;
    /// As an .npz file, with the rows' own arrays.
    void write(std::vector<NumpyArray> arrays, std::ostream& out) const;

private:
    std::map<std::string, std::vector<std::int32_t>> numbers_{{"doc", {}},   {"token", {}}, {"token_id", {}},
                                                              {"start", {}}, {"end", {}},   {"label", {}}};
    std::vector<std::string> ids_;
};

} // namespace revprobe
