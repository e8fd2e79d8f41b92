#include "core/nn/placement.h"

#include "core/base/message.h"

#include <algorithm>
#include <utility>

namespace revprobe {
namespace {

constexpr int cpuBatchRows = 1024;
constexpr int gpuBatchRows = 16384;
/// Every batch reads the streamed blocks again, so a batch should be long beside that reading.
constexpr int streamedBatchRows = 8192;
/// One long source is a batch by itself, however few rows a batch should have.
constexpr int rowsAlwaysPlanned = 4096;
/// Below this, float32 is quick enough to be preferred for its exactness.
constexpr std::int64_t int8FromParameters = 1'000'000'000;

std::int64_t bytesPerWeight(Precision precision) {
    return precision == Precision::Int8 ? 1 : precision == Precision::BFloat16 ? 2 : 4;
}

std::int64_t blockBytes(const ModelConfig& config, Precision precision) {
    return config.blockParameters() * bytesPerWeight(precision);
}

/// All but the blocks and a batch: embeddings, output head, feed-forward activations, one matrix being converted,
/// the reductions over the vocabulary, the libraries.
std::int64_t fixedBytes(const ModelConfig& config, Precision precision, bool onGpu) {
    const std::int64_t feedForward = feedForwardRows(onGpu) * 3 * config.feedForwardWidth * 4;
    return config.embeddingParameters() * (2 + bytesPerWeight(precision)) + feedForward + config.blockParameters() * 2 +
           (onGpu ? 1'500'000'000 : 400'000'000);
}

/// For rows of a usual kind: a quarter are summary rows, which see 1,000 positions.
std::int64_t usualBatchBytes(const ModelConfig& config, int rows, bool grounded = false) {
    const std::int64_t planned = std::max(rows, rowsAlwaysPlanned);
    return batchBytes(config, planned, planned / 4 * 1000, grounded);
}

/// What the `grounded` set needs beyond the paper's.
std::int64_t groundedBytes(const ModelConfig& config, std::int64_t rows, std::int64_t attentionCells) {
    // Up to four float32 copies of a row's state while it is standardised, and two states in float16 with their copy in
    // the result, which a summary token's two rows share.
    const std::int64_t perRow = 20 * config.width;
    // Four marks, and the six or so tables that an alignment holds at once.
    constexpr std::int64_t bytesPerCell = 40;
    return rows * perRow + attentionCells * bytesPerCell;
}

Precision resolvePrecision(const ModelConfig& config, Precision asked, bool onGpu) {
    if (asked == Precision::Int8 && onGpu) {
        throw Error("Precision int8 runs on a CPU only. Choose bfloat16, or the device cpu.");
    }
    if (asked != Precision::Auto) {
        return asked;
    }
    if (onGpu) {
        return Precision::BFloat16;
    }
    return config.parameters() >= int8FromParameters ? Precision::Int8 : Precision::Float32;
}

std::string deviceName(std::size_t index, bool onGpu) {
#ifdef __APPLE__
    const std::string kind = "mps:";
#else
    const std::string kind = "cuda:";
#endif
    return onGpu ? kind + std::to_string(index) : "cpu";
}

/// Places as many blocks as fit, leaving `reserved` bytes on each device.
std::vector<Placement::Block> fill(const ModelConfig& config, Precision precision, std::int64_t reserved,
                                   const std::vector<std::int64_t>& memory, bool onGpu) {
    std::vector<Placement::Block> blocks;
    for (std::size_t device = 0; device < memory.size(); ++device) {
        const std::int64_t fitting = (memory[device] - reserved) / blockBytes(config, precision);
        for (std::int64_t i = 0; i < fitting && blocks.size() < config.blocks; ++i) {
            blocks.push_back({deviceName(device, onGpu)});
        }
    }
    return blocks;
}

Placement placeAsEarlier(const ModelConfig& config, RuntimeOptions options, const Hardware& hardware) {
    const Precision earlier = std::exchange(options.earlier, Precision::Auto);
    Placement best = placeModel(config, options, hardware);
    // int8 runs only on a CPU, and bfloat16 is slow on one.
    if (earlier == (best.onCpu() ? Precision::BFloat16 : Precision::Int8)) {
        return best;
    }
    options.precision = earlier;
    try {
        const Placement kept = placeModel(config, options, hardware);
        return kept.onCpu() == best.onCpu() && kept.streamedBlocks() <= best.streamedBlocks() ? kept : best;
    } catch (const Error&) {
        return best;
    }
}

} // namespace

std::string_view nameOf(Precision precision) {
    switch (precision) {
    case Precision::Float32:
        return "float32";
    case Precision::BFloat16:
        return "bfloat16";
    case Precision::Int8:
        return "int8";
    case Precision::Auto:
        break;
    }
    return "auto";
}

Precision parsePrecision(std::string_view name) {
    for (const Precision precision : {Precision::Auto, Precision::Float32, Precision::BFloat16, Precision::Int8}) {
        if (name == nameOf(precision)) {
            return precision;
        }
    }
    throw Error("Unknown precision \"%1\".", name);
}

DeviceChoice parseDevice(std::string_view name) {
    if (name != "auto" && name != "cpu" && name != "cuda") {
        throw Error("Unknown device \"%1\".", name);
    }
    return name == "auto" ? DeviceChoice::Auto : name == "cpu" ? DeviceChoice::Cpu : DeviceChoice::Cuda;
}

int Placement::streamedBlocks() const {
    return static_cast<int>(std::ranges::count_if(blocks, &Block::streamed));
}

std::vector<std::string> Placement::devices() const {
    std::vector<std::string> names;
    for (const Block& block : blocks) {
        if (std::ranges::find(names, block.device) == names.end()) {
            names.push_back(block.device);
        }
    }
    return names;
}

std::int64_t batchBytes(const ModelConfig& config, std::int64_t rows, std::int64_t attentionCells, bool grounded) {
    // Three blocks' rows of the kept heads, the rollout product and its next value, and the evidence.
    constexpr std::int64_t bytesPerCell = 70;
    return rows * (2 * config.width + 2 * config.queryWidth() + 4 * config.keyWidth()) * 4 +
           attentionCells * bytesPerCell + (grounded ? groundedBytes(config, rows, attentionCells) : 0);
}

std::int64_t memoryNeeded(const ModelConfig& config, Precision precision, bool onGpu) {
    return config.blocks * blockBytes(config, precision) + fixedBytes(config, precision, onGpu) +
           usualBatchBytes(config, cpuBatchRows);
}

Placement placeModel(const ModelConfig& config, const RuntimeOptions& options, const Hardware& hardware) {
    if (options.precision == Precision::Auto && options.earlier != Precision::Auto) {
        return placeAsEarlier(config, options, hardware);
    }
    if (options.device == DeviceChoice::Cuda && hardware.gpuMemory.empty()) {
        throw Error("No CUDA device is available. It needs an NVIDIA driver and libtorch's CUDA build. "
                    "Choose the device cpu instead.");
    }
    const bool onGpu =
        options.device == DeviceChoice::Cuda ||
        (options.device == DeviceChoice::Auto && !hardware.gpuMemory.empty() && options.precision != Precision::Int8);
    const std::vector<std::int64_t> free = onGpu ? hardware.gpuMemory : std::vector{hardware.memory};
    std::vector<std::int64_t> memory = free;
    for (std::int64_t& bytes : memory) {
        bytes = options.memoryLimit > 0 ? std::min(bytes, options.memoryLimit) : bytes;
    }

    const Precision precision = resolvePrecision(config, options.precision, onGpu);
    const std::int64_t fixed = fixedBytes(config, precision, onGpu);
    const auto placed = [&](std::vector<Placement::Block> blocks, int rows) {
        Placement placement{precision, std::move(blocks), rows};
        for (std::size_t device = 0; device < free.size(); ++device) {
            const auto count = [&](bool streamed) {
                return std::ranges::count(placement.blocks, Placement::Block{deviceName(device, onGpu), streamed});
            };
            if (const std::int64_t held = count(false) + std::min<std::int64_t>(count(true), 1); held > 0) {
                placement.batchRoom =
                    std::min(placement.batchRoom, free[device] - fixed - held * blockBytes(config, precision));
            }
        }
        return placement;
    };
    for (int rows = onGpu ? gpuBatchRows : cpuBatchRows; rows >= cpuBatchRows; rows /= 2) {
        auto blocks = fill(config, precision, fixed + usualBatchBytes(config, rows, options.grounded), memory, onGpu);
        if (blocks.size() == config.blocks) {
            return placed(std::move(blocks), rows);
        }
    }

    const auto roomiest = std::ranges::max_element(memory);
    std::int64_t reserved = 0;
    for (int rows = onGpu ? gpuBatchRows : streamedBatchRows; rows >= rowsAlwaysPlanned; rows /= 2) {
        reserved = fixed + usualBatchBytes(config, rows, options.grounded) + blockBytes(config, precision);
        if (reserved <= *roomiest) {
            auto blocks = fill(config, precision, reserved, memory, onGpu);
            blocks.resize(config.blocks, {deviceName(roomiest - memory.begin(), onGpu), true});
            return placed(std::move(blocks), rows);
        }
    }
    if (onGpu && options.device == DeviceChoice::Auto) {
        return placeModel(config, options, {.memory = hardware.memory});
    }
    throw Error("This model needs %1 of memory even when it is read a layer at a time, and %2 is free. "
                "Close other programs, or choose a smaller model or a lower precision.",
                formatBytes(reserved), formatBytes(*roomiest));
}

Placement placeModel(const ModelConfig& config, const RuntimeOptions& options) {
    return placeModel(config, options, detectHardware(options.device != DeviceChoice::Cpu));
}

} // namespace revprobe
