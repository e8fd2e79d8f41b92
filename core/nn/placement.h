#pragma once

#include "core/nn/hardware.h"
#include "core/nn/model_config.h"

#include <string>
#include <string_view>

namespace revprobe {

enum class Precision { Auto, Float32, BFloat16, Int8 };
enum class DeviceChoice { Auto, Cpu, Cuda };

std::string_view nameOf(Precision precision);
/// These throw an Error for an unknown name.
Precision parsePrecision(std::string_view name);
DeviceChoice parseDevice(std::string_view name);

struct RuntimeOptions {
    DeviceChoice device = DeviceChoice::Auto;
    Precision precision = Precision::Auto;
    int threads = 0;              ///< 0: one a core.
    std::int64_t memoryLimit = 0; ///< Bytes on each device; 0: what is free.
    bool grounded = false;        ///< Leave room for what the `grounded` set measures too.
    /// That of earlier measurements. `Auto` keeps it, unless it would waste a GPU or suits only one.
    Precision earlier = Precision::Auto;
};

/// Where a model's blocks live and run.
struct Placement {
    struct Block {
        std::string device; ///< As libtorch spells it: "cpu", "cuda:1", "meta".
        /// Read from disk for every batch and dropped again, because it does not fit.
        bool streamed = false;

        bool operator==(const Block&) const = default;
    };

    Precision precision = Precision::Float32;
    std::vector<Block> blocks;
    /// How many rows to gather before a pass through the model.
    int batchRows = 0;
    /// The bytes that are left for a batch on the fullest device.
    std::int64_t batchRoom = INT64_MAX;
    /// Use libtorch's kernels, as a GPU does, where the CPU has faster ones. For checking one against the other.
    bool portableKernels = false;

    bool onCpu() const { return blocks.front().device == "cpu"; }
    int streamedBlocks() const;
    std::vector<std::string> devices() const;
};

/// The most rows that go through the feed-forward at once, since its activations are the widest.
constexpr std::int64_t feedForwardRows(bool onGpu) {
    return onGpu ? 4096 : 1024;
}

/// Bytes to hold the whole model and work with it.
std::int64_t memoryNeeded(const ModelConfig& config, Precision precision, bool onGpu);
/// Bytes to probe a batch. `attentionCells` is its summary tokens times the positions that each sees.
/// `grounded` adds what the `grounded` set measures.
std::int64_t batchBytes(const ModelConfig& config, std::int64_t rows, std::int64_t attentionCells,
                        bool grounded = false);

/// Fills the devices in order and streams the rest. Throws an Error with advice if even that cannot work.
Placement placeModel(const ModelConfig& config, const RuntimeOptions& options, const Hardware& hardware);
/// On this machine, as it is now.
Placement placeModel(const ModelConfig& config, const RuntimeOptions& options);

} // namespace revprobe
