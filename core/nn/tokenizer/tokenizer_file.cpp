#include "core/nn/tokenizer/tokenizer_file.h"

#include "core/base/message.h"

#include <limits>

namespace revprobe::tokenizing {
namespace {

using Json = nlohmann::json;

/// Components are read recursively, so their depth needs a bound.
constexpr std::size_t maxDepth = 64;

class Parser final : public Json::json_sax_t {
public:
    explicit Parser(TokenizerFile& file) : file_(file) {}

    bool null() override { return store(nullptr); }
    bool boolean(bool value) override { return store(value); }
    bool number_integer(number_integer_t value) override { return store(value); }
    bool number_float(number_float_t value, const string_t&) override { return store(value); }
    bool binary(binary_t& value) override { return store(value); }

    bool number_unsigned(number_unsigned_t value) override {
        if (place_ != Place::Vocabulary || value > std::numeric_limits<int>::max()) {
            return store(value);
        }
        file_.vocabulary.add(key_, static_cast<int>(value));
        return true;
    }

    bool string(string_t& value) override {
        if (place_ == Place::MergePair) {
            pair_.push_back(value);
        } else if (place_ == Place::Merges) {
            addMergeLine(value);
        } else {
            store(value);
        }
        return true;
    }

    bool key(string_t& name) override {
        key_ = name;
        return true;
    }

    bool start_object(std::size_t) override {
        enter(Json::object(), isModelMember("vocab") ? Place::Vocabulary : Place::Settings);
        return true;
    }

    bool start_array(std::size_t) override {
        if (place_ == Place::Merges) {
            place_ = Place::MergePair;
            pair_.clear();
        } else {
            enter(Json::array(), isModelMember("merges") ? Place::Merges : Place::Settings);
        }
        return true;
    }

    bool end_object() override { return leave(); }

    bool end_array() override {
        if (place_ != Place::MergePair) {
            return leave();
        }
        if (pair_.size() != 2) {
            refuseEntry();
        }
        file_.merges.push_back({std::move(pair_[0]), std::move(pair_[1])});
        place_ = Place::Merges;
        return true;
    }

    bool parse_error(std::size_t byte, const std::string&, const Json::exception&) override {
        throw Error("it is not valid JSON at byte %1", byte);
    }

private:
    enum class Place { Settings, Vocabulary, Merges, MergePair };

    struct Container {
        Json* value;
        std::string name;
    };

    bool isModelMember(std::string_view name) const {
        return open_.size() == 2 && open_.back().name == "model" && key_ == name;
    }

    [[noreturn]] void refuseEntry() const {
        if (place_ == Place::Vocabulary) {
            throw Error("vocabulary entry %1 has no valid id", file_.vocabulary.size() + 1);
        }
        throw Error("merge %1 is not a pair of tokens", file_.merges.size() + 1);
    }

    void addMergeLine(const std::string& line) {
        if (line.starts_with("#version")) {
            return;
        }
        const std::size_t space = line.find(' ');
        if (space == std::string::npos || space != line.rfind(' ')) {
            refuseEntry();
        }
        file_.merges.push_back({line.substr(0, space), line.substr(space + 1)});
    }

    Json& nextSlot() {
        if (place_ != Place::Settings) {
            refuseEntry();
        }
        if (open_.empty()) {
            return file_.settings;
        }
        Json& parent = *open_.back().value;
        return parent.is_array() ? parent.emplace_back() : parent[key_];
    }

    bool store(Json value) {
        nextSlot() = std::move(value);
        return true;
    }

    void enter(Json container, Place place) {
        if (open_.size() == maxDepth) {
            throw Error("it is nested too deeply");
        }
        Json& slot = nextSlot();
        slot = std::move(container);
        open_.push_back({&slot, key_});
        place_ = place;
    }

    bool leave() {
        open_.pop_back();
        place_ = Place::Settings;
        return true;
    }

    TokenizerFile& file_;
    Place place_ = Place::Settings;
    std::vector<Container> open_;
    std::string key_;
    std::vector<std::string> pair_;
};

} // namespace

TokenizerFile parseTokenizerFile(std::string_view content) {
    TokenizerFile file;
    Parser parser(file);
    Json::sax_parse(content, &parser);
    return file;
}

} // namespace revprobe::tokenizing
