#include "app/cli/commands.h"
#include "core/engine/models.h"
#include "core/nn/tokenizer/tokenizer.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <iostream>
#include <utility>

namespace revprobe::cli {
namespace {

std::string modelOf(const Arguments& arguments) {
    return arguments.model.empty() ? defaultModel : arguments.model;
}

} // namespace

void runTokenize(const Arguments& arguments, Console& console) {
    const LocalModel model =
        fetchModel({resolveModelName(modelOf(arguments)), {}, ModelRequest::Files::Tokenizer}, console.job());
    const Tokenizer tokenizer(model.folder / "tokenizer.json");
    const Encoding encoding = tokenizer.encode(std::string(std::istreambuf_iterator<char>(std::cin), {}));
    Json offsets = Json::array();
    for (const Span span : encoding.offsets) {
        offsets.push_back({span.start, span.end});
    }
    console.print({{"ids", encoding.ids}, {"offsets", offsets}});
}

void runFetch(const Arguments& arguments, Console& console) {
    ProbeOptions options = arguments.probing();
    options.flagging = Flagging::BuiltInIfAny;
    for (bool first = true; const ModelRequest& request : modelsFor(Project::inMemory({}), options)) {
        const LocalModel model = fetchModel(request, console.job());
        if (std::exchange(first, false) || arguments.listFolders) {
            console.out() << model.folder.string() << '\n';
        }
    }
}

void runModels(const Arguments& arguments, Console& console) {
    const auto offers = offerModels(arguments.runtime(), detectHardware());
    if (arguments.json) {
        Json list = Json::array();
        for (const ModelOffer& offer : offers) {
            constexpr std::array fits{"gpu", "gpus", "cpu", "streamed", "no"};
            list.push_back({{"name", offer.model->name},
                            {"id", offer.model->id},
                            {"gated", offer.model->gated},
                            {"downloaded", offer.downloaded},
                            {"download_bytes", offer.model->downloadBytes()},
                            {"precision", nameOf(offer.precision)},
                            {"memory_bytes", offer.memoryBytes},
                            {"runs", fits[static_cast<std::size_t>(offer.fit)]}});
        }
        console.print(list);
        return;
    }
    const auto row = [&](std::string_view name, const std::string& download, const std::string& memory,
                         const std::string& runs, std::string_view id) {
        console.out() << std::left << std::setw(16) << name << std::setw(19) << download << std::setw(18) << memory
                      << std::setw(19) << runs << id << '\n';
    };
    row("Model", "Download", "Memory", "Runs here", "Id");
    for (const ModelOffer& offer : offers) {
        row(offer.model->name, offer.download().text(), offer.memory().text(), offer.verdict().text(), offer.model->id);
    }
}

void runBench(const Arguments& arguments, Console& console) {
    BenchOptions options = arguments.bench;
    options.model = modelOf(arguments);
    options.runtime = arguments.runtime();
    const BenchmarkResult result = runBenchmark(options, console.job());
    result.print(console.out(), arguments.json);
}

} // namespace revprobe::cli
