#include "core/base/files.h"
#include "core/base/message.h"
#include "core/nn/tokenizer/character_map.h"
#include "core/nn/tokenizer/characters.h"
#include "core/nn/tokenizer/components.h"
#include "core/nn/tokenizer/nfc.h"
#include "core/nn/tokenizer/tokenizer_file.h"

#include <set>

namespace revprobe::tokenizing {
namespace {

using Json = nlohmann::json;

bool isSet(const Json& object, const char* name) {
    return object.contains(name) && !object[name].is_null();
}

[[noreturn]] void refuseValue(const Json& object, const char* name) {
    throw Error("%1 %2 is not supported", name, object.at(name).dump());
}

/// What the member's value means, by a table of the supported values.
template <typename Meaning>
Meaning choose(const Json& object, const char* name, const std::map<std::string, Meaning>& meanings) {
    const auto meaning = meanings.find(object.at(name).get<std::string>());
    if (meaning == meanings.end()) {
        refuseValue(object, name);
    }
    return meaning->second;
}

const Json::array_t& listOf(const Json& object, const char* name) {
    return object.at(name).get_ref<const Json::array_t&>();
}

Pattern readPattern(const Json& step) {
    const Json& pattern = step.at("pattern");
    return pattern.contains("Regex") ? regexPattern(pattern["Regex"].get<std::string>())
                                     : literalPattern(pattern.at("String").get<std::string>());
}

Unigram readUnigram(const Json& model) {
    if (model.value("byte_fallback", false)) {
        refuseValue(model, "byte_fallback");
    }
    Vocabulary vocabulary;
    std::vector<double> scores;
    for (const Json& entry : listOf(model, "vocab")) {
        vocabulary.add(entry.at(0), static_cast<int>(scores.size()));
        scores.push_back(entry.at(1));
    }
    return {std::move(vocabulary), std::move(scores), model.at("unk_id")};
}

Bpe readBpe(const Json& model, TokenizerFile& file) {
    for (const char* name : {"dropout", "continuing_subword_prefix", "end_of_word_suffix"}) {
        if (isSet(model, name) && model[name] != Json(0) && model[name] != Json("")) {
            refuseValue(model, name);
        }
    }
    if (file.vocabulary.size() == 0 || !model.at("merges").is_array()) {
        throw Error("the vocabulary or the merges are missing");
    }
    const auto flag = [&](const char* name) { return isSet(model, name) && model[name].get<bool>(); };
    Bpe::Options options{
        .fuseUnknown = flag("fuse_unk"), .byteFallback = flag("byte_fallback"), .ignoreMerges = flag("ignore_merges")};
    if (isSet(model, "unk_token")) {
        options.unknownToken = model["unk_token"].get<std::string>();
    }
    return {std::move(file.vocabulary), file.merges, options};
}

std::variant<Bpe, Unigram> readModel(const Json& model, TokenizerFile& file) {
    const std::string type = model.value("type", "BPE");
    if (type == "Unigram") {
        return readUnigram(model);
    }
    if (type != "BPE") {
        refuseValue(model, "type");
    }
    return readBpe(model, file);
}

void strip(AlignedText& text, bool left, bool right) {
    Span kept = text.whole();
    while (left && !kept.empty() && u_isUWhiteSpace(characterAt(text.bytes(), kept.start).value)) {
        kept.start = characterAt(text.bytes(), kept.start).bytes.end;
    }
    while (right && !kept.empty() && u_isUWhiteSpace(characterBefore(text.bytes(), kept.end).value)) {
        kept.end = characterBefore(text.bytes(), kept.end).bytes.start;
    }
    text = text.slice(kept);
}

void addNormalizer(const Json& step, Components& components) {
    const std::string type = step.at("type");
    if (type == "NFC") {
        components.normalizers.emplace_back(normalizeToNfc);
    } else if (type == "Strip") {
        components.normalizers.emplace_back(
            [left = step.at("strip_left").get<bool>(), right = step.at("strip_right").get<bool>()](AlignedText& text) {
                strip(text, left, right);
            });
    } else if (type == "Precompiled") {
        components.normalizers.emplace_back([map = CharacterMap(step.at("precompiled_charsmap").get<std::string>())](
                                                AlignedText& text) { map.normalize(text); });
    } else if (type == "Prepend") {
        components.normalizers.emplace_back(
            [prefix = step.at("prepend").get<std::string>()](AlignedText& text) { text.prepend(prefix); });
    } else if (type == "Replace") {
        components.normalizers.emplace_back([find = readPattern(step), content = step.at("content").get<std::string>()](
                                                AlignedText& text) { text.replace(find(text.bytes()), content); });
    } else {
        refuseValue(step, "type");
    }
}

PrependScheme readPrependScheme(const Json& step) {
    if (!isSet(step, "prepend_scheme")) {
        return step.value("add_prefix_space", true) ? PrependScheme::Always : PrependScheme::Never;
    }
    return choose<PrependScheme>(
        step, "prepend_scheme",
        {{"always", PrependScheme::Always}, {"first", PrependScheme::First}, {"never", PrependScheme::Never}});
}

void addPreTokenizer(const Json& step, Components& components) {
    const std::string type = step.at("type");
    std::vector<PreTokenizer>& steps = components.preTokenizers;
    if (type == "ByteLevel") {
        steps.push_back(byteLevel(step.at("add_prefix_space"), step.value("use_regex", true)));
        components.spellsBytes = true;
    } else if (type == "Digits") {
        const bool individual = step.at("individual_digits");
        steps.push_back(splitter(digitPattern(), individual ? Delimiter::Isolated : Delimiter::Contiguous));
    } else if (type == "Metaspace") {
        steps.push_back(metaspace(step.at("replacement"), readPrependScheme(step), step.value("split", true)));
    } else if (type == "Split") {
        const auto delimiter = choose<Delimiter>(step, "behavior",
                                                 {{"Removed", Delimiter::Removed},
                                                  {"Isolated", Delimiter::Isolated},
                                                  {"MergedWithPrevious", Delimiter::MergedWithPrevious},
                                                  {"MergedWithNext", Delimiter::MergedWithNext},
                                                  {"Contiguous", Delimiter::Contiguous}});
        steps.push_back(splitter(readPattern(step), delimiter, step.at("invert")));
    } else {
        refuseValue(step, "type");
    }
}

void addPostProcessor(const Json& step, Components& components) {
    const std::string type = step.at("type");
    if (type == "ByteLevel") {
        if (step.at("trim_offsets").get<bool>()) {
            components.offsetTrimmers.push_back({.addPrefixSpace = step.at("add_prefix_space")});
        }
    } else if (type != "TemplateProcessing") { // A template only adds special tokens.
        refuseValue(step, "type");
    }
}

/// Ids are counted as the library counts them, which disregards those in the list.
void addTokens(const Json::array_t& entries, Components& components) {
    const Vocabulary& vocabulary = components.vocabulary();
    int nextId = vocabulary.size();
    std::set<std::string> seen;
    for (const Json& entry : entries) {
        const std::string content = entry.at("content");
        if (content.empty() || !seen.insert(content).second) {
            continue;
        }
        const AddedToken token{.id = vocabulary.find(content).value_or(nextId),
                               .special = entry.at("special"),
                               .singleWord = entry.at("single_word"),
                               .stripLeft = entry.at("lstrip"),
                               .stripRight = entry.at("rstrip")};
        nextId += token.id == nextId ? 1 : 0;
        components.addedTexts[token.id] = token.special ? "" : content;
        if (!entry.at("normalized").get<bool>()) {
            components.rawAddedTokens.add(content, token);
            continue;
        }
        AlignedText spelling = AlignedText::fromInput(content);
        components.normalize(spelling);
        if (!spelling.empty()) {
            components.normalizedAddedTokens.add(spelling.bytes(), token);
        }
    }
}

/// Runs `read`, and puts the component's name into any failure.
template <typename Read>
auto naming(const char* component, const Read& read) {
    try {
        return read();
    } catch (const Json::exception&) {
        throw Error("in \"%1\", a field is missing or has the wrong type", component);
    } catch (const Error& error) {
        throw Error("in \"%1\", %2", component, error.message());
    }
}

/// A component that is absent, one step, or a "Sequence" of steps.
struct Stage {
    const char* name;
    const char* sequenceMember;
    void (*addStep)(const Json& step, Components& components);

    void add(const Json& step, Components& components) const {
        if (step.at("type").get<std::string>() != "Sequence") {
            addStep(step, components);
            return;
        }
        for (const Json& inner : listOf(step, sequenceMember)) {
            add(inner, components);
        }
    }
};

constexpr std::array stages{Stage{"normalizer", "normalizers", addNormalizer},
                            Stage{"pre_tokenizer", "pretokenizers", addPreTokenizer},
                            Stage{"post_processor", "processors", addPostProcessor}};

Components assemble(TokenizerFile file) {
    const Json& settings = file.settings;
    Components components{.model = naming("model", [&] { return readModel(settings.at("model"), file); })};
    for (const Stage& stage : stages) {
        if (isSet(settings, stage.name)) {
            naming(stage.name, [&] { stage.add(settings[stage.name], components); });
        }
    }
    if (isSet(settings, "added_tokens")) {
        naming("added_tokens", [&] { addTokens(listOf(settings, "added_tokens"), components); });
    }
    return components;
}

} // namespace

Components readComponents(const std::filesystem::path& file) {
    const std::string content = readFile(file);
    try {
        return assemble(parseTokenizerFile(content));
    } catch (const Error& error) {
        throw Error("The tokenizer %1 cannot be used: %2.", file, error.message());
    }
}

} // namespace revprobe::tokenizing
