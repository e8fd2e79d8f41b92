#include "tests/fuzz/targets.h"

#include "core/base/digest.h"
#include "core/detector/detector_file.h"
#include "core/engine/token_explainer.h"
#include "core/formats/documents/document_text.h"
#include "core/formats/documents/pdf.h"
#include "core/nn/tokenizer/tokenizer.h"
#include "core/nn/weights/pickle.h"
#include "core/nn/weights/stored_tensor.h"
#include "core/nn/weights/weight_source.h"
#include "core/text/offsets.h"
#include "tests/formats/document_samples.h"
#include "tests/support/models.h"

#include <ATen/core/Tensor.h>

#include <format>

namespace revprobe::test {
namespace {

using Inputs = std::vector<std::string>;

void require(bool condition, const char* broken) {
    if (!condition) {
        throw std::logic_error(broken);
    }
}

/// A target whose input replaces one of some files. Its first byte says which.
FuzzTarget replacingOne(const char* name, const std::vector<Files>& sets,
                        const std::function<void(const Files&)>& use) {
    std::vector<std::pair<Files, std::string>> choices;
    Inputs seeds;
    for (const Files& files : sets) {
        for (const auto& [file, content] : files) {
            seeds.push_back(static_cast<char>(choices.size()) + content);
            choices.emplace_back(files, file);
        }
    }
    return {name, [seeds] { return seeds; },
            [=](const std::string& input) {
                auto [files, file] = choices[static_cast<unsigned char>(input[0]) % choices.size()];
                files[file] = input.substr(input.empty() ? 0 : 1);
                use(files);
            }};
}

void importFiles(const Files& files) {
    for (const auto& [pair, line, hasMadeUpId] : read(files, {.skipBad = true}).records) {
        // Writing it checks that every part is UTF-8, and the metadata JSON.
        require(!toNativeLine(pair, nullptr).empty(), "a pair cannot be exported");
        for (const Label& label : pair.labels.value_or(std::vector<Label>())) {
            require(label.span.start >= 0 && label.span.end <= TextOffsets(pair.summary).size(), "a label is outside");
        }
    }
}

std::vector<Files> importSamples() {
    std::vector<Files> sets{{{"f", labelledPairs(2)}}};
    std::ranges::transform(samples(), std::back_inserter(sets), &Sample::files);
    return sets;
}

void readOneDocument(const std::string& bytes) {
    require(!findInvalidUtf8(readDocument(bytes, "f").text), "a document's text is not UTF-8");
}

Inputs documentSeeds() {
    return {rtfSample, htmlSample, hl7Sample, cdaSample};
}

/// What poppler makes of a page with a header, a list, two columns and a ruled table.
Files pdfPage() {
    std::string words;
    std::string glyphs;
    const auto addLine = [&](int left, int baseline, std::initializer_list<const char*> texts) {
        for (const char* text : texts) {
            words += std::format("<word xMin='{}' yMin='{}' xMax='{}' yMax='{}'>{}</word>", left, baseline - 8,
                                 left + 27, baseline + 2, text);
            glyphs += std::format("<use xlink:href='#glyph' x='{}' y='{}'/>", left, baseline);
            left += 30;
        }
    };
    addLine(10, 20, {"Ward", "Page", "1"});
    addLine(10, 60, {"1.", "Take", "5-"});
    for (const int baseline : {72, 84, 96, 150, 170}) {
        addLine(10, baseline, {"one", "dose:"});
        addLine(110, baseline, {"Stop", "it."});
    }
    return {{"words", "<page width='200' height='300'>" + words + "</page>"},
            {"drawing", "<svg><defs><g id='glyph'><path/></g><image id='i' width='9' height='9'/></defs>" + glyphs +
                            "<use xlink:href='#i' transform='matrix(1,0,0,1,9,250)'/>"
                            "<path fill='none' d='M 5 138 L 190 138 L 190 178 L 5 178 Z M 5 158 L 190 158 "
                            "M 100 138 L 100 178 M 10 69 L 37 69'/><path d='M 40 76 L 67 76 L 67 86 Z'/></svg>"}};
}

/// Poppler parses the file itself, in a process of its own. Ours is what follows.
void layOutPdf(const Files& page) {
    pugi::xml_document words;
    parseXml(words, page.at("words"));
    const auto pageOf = [&](const std::string& drawing) {
        return pdf::Page::of(words.document_element(), pdf::Drawing::fromSvg(drawing), 1, [] {});
    };
    const pdf::Page drawn = pageOf(page.at("drawing"));
    const std::string text = textOfPages({drawn, pageOf("<svg/>")}).text;
    require(!findInvalidUtf8(text), "a PDF's text is not UTF-8");
}

Inputs tokenizerSeeds() {
    Inputs seeds;
    for (const char* layout : {"delimiters", "legacy", "llama3", "metaspace-split", "qwen", "smollm", "trimmed"}) {
        seeds.push_back(readFile(repositoryFile("tests/tokenizer/data/small-" + std::string(layout) + ".json")));
    }
    return seeds;
}

void tokenize(const std::string& input) {
    const Scratch scratch;
    const Tokenizer tokenizer(scratch.write("tokenizer.json", input));
    const std::string text = " Take 1200 mg,  e\u0301 💊\r\n<s>it's";
    const Encoding encoding = tokenizer.encode(text);
    for (const Span span : encoding.offsets) {
        require(span.start >= 0 && span.start <= span.end && span.end <= TextOffsets(text).size(),
                "a token is outside");
    }
    require(!findInvalidUtf8(tokenizer.decode(encoding.ids)), "tokens do not decode to text");
}

/// Loads what has a shape that a configuration could ask for.
void loadWeights(const char* name, TensorIndex (*index)(const std::filesystem::path&), const std::string& input) {
    const Scratch scratch;
    const TensorIndex tensors = index(scratch.write(name, input));
    const auto weights = openCheckpoint(scratch.path());
    for (const auto& [key, tensor] : tensors) {
        if (tensor.shape.size() <= 2 &&
            std::ranges::all_of(tensor.shape, [](auto size) { return size > 0 && size <= 2000; })) {
            weights->load(key, tensor.shape, at::kCPU).sum();
        }
    }
}

Inputs safetensorsSeeds() {
    const std::string header = R"({"__metadata__":{"a":"b"},"w":{"dtype":"BF16","shape":[2,3],"data_offsets":[0,12]},)"
                               R"("b":{"dtype":"F32","shape":[2],"data_offsets":[12,20]}})";
    return {static_cast<char>(header.size()) + std::string(7, '\0') + header + std::string(20, '\1')};
}

Inputs archiveSeeds() {
    return {readFile(smallModel("biomistral") / "pytorch_model.bin"),
            readFile(smallModel("openbiollm") / "pytorch_model-00002-of-00002.bin")};
}

Inputs pickleSeeds() {
    Inputs seeds = archiveSeeds();
    for (std::string& seed : seeds) {
        seed.erase(0, seed.find("\x80\x02"));
        seed.resize(seed.find("PK\x07\x08"));
    }
    return seeds;
}

Example smallExample() {
    Example example{{{1, {0, 4}}, {2, {4, 8}}, {3, {8, 9}}}, FeatureTable(3)};
    for (const char* name : {"pmi", "ner_entity_type"}) {
        example.features.compute(name, [](int row) { return row; });
    }
    example.groups = TokenGroups("Take two.", example.tokens);
    example.loadStates = [](const std::string&) { return StateTable{2, std::vector<Half>(6)}; };
    return example;
}

constexpr std::string_view detectorStart = "RevProbe detector 3\n";

/// Without the checksum, which no change would get past. XGBoost and LightGBM parse their own trees.
Inputs detectorSeeds() {
    Detector linear;
    linear.columns = {"pmi", "freq"};
    linear.classifier.statistics.add(smallExample().tokens, smallExample().features);
    linear.classifier.booster =
        Booster::load(marked("logistic\n{'means':[0,1],'deviations':[1,2],'weights':[1,-1],'intercept':0}"));
    linear.heldOut.emplace().thresholds.resize(1);
    Detector probing = linear;
    probing.columns = {"pmi", "p"};
    probing.classifier.booster = Booster::load(marked(
        "catboost\n{'gains':[1,2],'bias':0,'trees':[{'features':[1],'borders':[0],'values':[1,2],'weights':[3,4]}]}"));
    probing.classifier.heads = Heads({"pmi"}, {{"", {{0}, {1}}}, {"a-b", {{0, 0}, {1, 1}}}},
                                     {{"p", {{}, {"a-b", Reach::Before}}, {3, 1, 1, {1, 1, 1}, {1, 0}, {0}}}});
    Inputs seeds{serialize(linear), serialize(probing)};
    for (std::string& seed : seeds) {
        seed.erase(0, detectorStart.size() + sha256("").size() + 1);
    }
    return seeds;
}

void score(const std::string& body) {
    const Detector detector = parseDetector(std::string(detectorStart) + sha256(body) + "\n" + body, "d");
    const Example example = smallExample();
    require(detector.score(detector.classifier, example).values.size() == example.tokens.size(), "scores are missing");
    TokenExplainer(detector, detector.classifier, example).explain(1);
}

} // namespace

std::vector<FuzzTarget> fuzzTargets() {
    return {
        replacingOne("import", importSamples(), importFiles),
        replacingOne("workbook", {workbookParts()}, [](const Files& parts) { importFiles({{"f", zipped(parts)}}); }),
        replacingOne("word", {wordParts()}, [](const Files& parts) { readOneDocument(zipped(parts)); }),
        {"document", documentSeeds, readOneDocument},
        replacingOne("pdf", {pdfPage()}, layOutPdf),
        {"tokenizer", tokenizerSeeds, tokenize},
        {"safetensors", safetensorsSeeds, std::bind_front(loadWeights, "model.safetensors", indexSafetensors)},
        {"bin", archiveSeeds, std::bind_front(loadWeights, "pytorch_model.bin", indexTorchArchive)},
        {"pickle", pickleSeeds, readStateDictionary},
        {"detector", detectorSeeds, score},
    };
}

} // namespace revprobe::test
