#include "core/formats/strict_json.h"

#include "core/base/message.h"
#include "core/formats/limits.h"

#include <nlohmann/json.hpp>

#include <set>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

/// The library's own builder keeps the last of two equal keys, and with a callback it takes quadratic time.
class StrictBuilder {
public:
    explicit StrictBuilder(Json& root) : root_(root) {}

    // NOLINTBEGIN(readability-identifier-naming): the parser looks these up by name.
    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(Json::number_integer_t value) { return add(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
    bool number_float(double value, const std::string& /*written*/) { return add(value); }
    bool string(const std::string& value) { return add(value); }
    bool binary(const Json::binary_t& value) { return add(value); }
    bool start_object(std::size_t /*size*/) { return add(Json::object()); }
    bool start_array(std::size_t /*size*/) { return add(Json::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        std::set<std::string>& keys = open_.back().keys;
        if (!keys.insert(name).second) {
            throw Error("an object has the same key twice");
        }
        if (keys.size() > limits::columns) {
            throw Error("an object has more than the limit of %1 keys", limits::columns);
        }
        key_ = name;
        return true;
    }

    template <typename Exception>
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Exception& error) {
        throw error;
    }

    // NOLINTEND(readability-identifier-naming)

private:
    struct Open {
        Json* value;
        std::set<std::string> keys;
    };

    bool add(Json value) {
        if (open_.size() > limits::nesting) {
            throw Error("the JSON is nested more than %1 levels deep", limits::nesting);
        }
        if (++values_ > limits::valuesInRecord) {
            throw Error("the record has more than the limit of %1 values", limits::valuesInRecord);
        }
        Json& added = place();
        added = std::move(value);
        if (added.is_structured()) {
            open_.push_back({&added});
        }
        return true;
    }

    Json& place() {
        if (open_.empty()) {
            return root_;
        }
        Json& parent = *open_.back().value;
        return parent.is_array() ? parent.emplace_back()
                                 : parent.get_ref<Json::object_t&>().emplace_back(key_, nullptr).second;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Json& root_;
    std::vector<Open> open_;
    std::string key_;
    std::size_t values_ = 0;
};

} // namespace

Json parseStrictly(std::string_view text) {
    Json root;
    StrictBuilder builder(root);
    Json::sax_parse(text, &builder);
    return root;
}

} // namespace revprobe
