#include "core/nn/kernels/cpu/cpu_kernels.h"
#include "core/nn/kernels/cpu/rows.h"
#include "core/nn/kernels/cpu/simd.h"

#include <ATen/ops/empty.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace revprobe {
namespace {

/// Query rows that one thread takes through all heads.
constexpr int stripRows = 24;
/// Keys are stored transposed in panels of this many, each of which stays in the first-level cache.
constexpr int panel = 64;

int roundUp(int value, int step) {
    return (value + step - 1) / step * step;
}

/// A sequence's keys and values, its trunk's first, laid out for the two products.
struct Memory {
    Rows keys;   ///< [key heads, panels, width × panel]
    Rows values; ///< [key heads, positions, width]

    void fill(const AttentionTask& task) const {
        const Rows pastKeys(task.pastKeys);
        const Rows pastValues(task.pastValues);
        const Rows ownKeys(task.keys);
        const Rows ownValues(task.values);
        const int past = pastKeys.count;
        inParallel(keys.count * keys.inner, 2, [&](int index) {
            const int head = index / keys.inner;
            const int first = index % keys.inner * panel;
            float* transposed = keys(head, index % keys.inner);
            std::fill_n(transposed, keys.width, 0.0F);
            for (int at = first; at < std::min(first + panel, values.inner); ++at) {
                const float* key = at < past ? pastKeys(at, head) : ownKeys(at - past, head);
                for (int i = 0; i < values.width; ++i) {
                    transposed[i * panel + at - first] = key[i];
                }
                std::copy_n(at < past ? pastValues(at, head) : ownValues(at - past, head), values.width,
                            values(head, at));
            }
        });
    }
};

struct Attention {
    const AttentionTask& task;
    Memory memory;
    Rows queries, output;
    int past;
    Span tile;
    std::optional<Rows> kept, mean, marks, focus;

    Span visibleFrom(int row) const {
        const int end = past + row + 1;
        return {task.window > 0 ? std::max(0, end - task.window) : 0, end};
    }

    /// A row's attention is `weights` times `share`.
    void record(int head, int row, const float* weights, float share) const {
        const Span seen = visibleFrom(row);
        const auto scaleInto = [&](float* target, bool add) {
            if (!add) {
                std::fill_n(target, seen.start, 0.0F);
                std::fill(target + seen.end, target + mean->width, 0.0F);
            }
            simd::scaleRow(weights + seen.start, share, nullptr, add, target + seen.start, seen.size());
        };
        float* meanRow = (*mean)(row - tile.start);
        scaleInto(meanRow, head > 0);
        if (head + 1 == queries.inner) {
            // Divided, not scaled: position 0 must give itself exactly 1, or rollout compounds the error.
            simd::divide(meanRow + seen.start, static_cast<float>(queries.inner), seen.size());
        }
        for (int slot = 0; slot < task.keptHeads.size(); ++slot) {
            if (task.keptHeads[slot] == head) {
                scaleInto((*kept)(slot, row - tile.start), false);
            }
        }
    }

    void recordFocus(int head, int row, const float* weights, float share) const {
        const Span asked = task.focus.positions;
        const int start = std::max(asked.start, visibleFrom(row).start);
        if (const int size = asked.end - start; size > 0) {
            const float resting = visibleFrom(row).start == 0 ? weights[0] * share : 0;
            const auto [sum, largest] = simd::sumAndLargest(weights + start, size);
            (*focus)(head, 0)[row] = sum * share / (1 + AttentionFocus::restingFloor - resting);
            (*focus)(head, 1)[row] = largest * share;
            for (int mark = 0; mark < marks->count; ++mark) {
                (*focus)(head, 2 + mark)[row] =
                    share * simd::dot(weights + start, (*marks)(mark, row) + start - asked.start, size);
            }
        }
    }

    /// Blocks of keys that no row of the strip sees are skipped.
    void run(Span strip, simd::MatrixView<float> scores) const {
        const Span reach{visibleFrom(strip.start).start / panel * panel, visibleFrom(strip.end - 1).end};
        const int width = queries.width;
        const float scale = 1 / std::sqrt(static_cast<float>(width));
        std::array<float, stripRows> sums{};
        for (int head = 0; head < queries.inner; ++head) {
            const int keyHead = head / (queries.inner / memory.keys.count);
            for (int first = reach.start; first < reach.end; first += panel) {
                simd::multiply({queries(strip.start, head), queries.stride},
                               {memory.keys(keyHead, first / panel), panel}, {scores.data + first, scores.stride},
                               {strip.size(), std::min(panel, roundUp(reach.end - first, 16)), width}, false);
            }
            for (int row = strip.start; row < strip.end; ++row) {
                float* weights = scores.row(row - strip.start);
                const Span seen = visibleFrom(row);
                sums[row - strip.start] = simd::exponentiate(weights + seen.start, scale, seen.size());
                std::fill(weights + reach.start, weights + seen.start, 0.0F);
                std::fill(weights + seen.end, weights + reach.end, 0.0F);
                if (mean) {
                    record(head, row, weights, 1 / sums[row - strip.start]);
                }
                if (focus) {
                    recordFocus(head, row, weights, 1 / sums[row - strip.start]);
                }
            }
            for (int first = reach.start; first < reach.end; first += 2 * panel) {
                simd::multiply({scores.data + first, scores.stride}, {memory.values(keyHead, first), width},
                               {output(strip.start, head), output.stride},
                               {strip.size(), width, std::min(2 * panel, reach.end - first)}, first > reach.start);
            }
            for (int row = strip.start; row < strip.end; ++row) {
                simd::divide(output(row, head), sums[row - strip.start], width);
            }
        }
    }
};

} // namespace

void CpuKernels::attend(const AttentionTask& task) {
    const Rows keys(task.keys);
    const auto past = static_cast<int>(task.pastKeys.size(0));
    const int positions = past + keys.count;
    const Memory memory{
        Rows(keys_.shaped({keys.inner, roundUp(positions, panel) / panel, keys.width * panel}, at::kFloat)),
        Rows(values_.shaped({keys.inner, positions, keys.width}, at::kFloat))};
    memory.fill(task);

    // An odd number of cache lines a row keeps the rows out of each other's cache sets.
    const int scoreStride = roundUp(positions, panel) + 16;
    const Rows scores(perThread_.shaped({omp_get_max_threads(), stripRows * scoreStride}, at::kFloat));
    const int tileRows = task.observe ? stripRows * std::max(12, 2 * scores.count) : keys.count;
    Attention attention{task, memory, Rows(task.queries), Rows(task.output), past};
    if (!task.focus.positions.empty()) {
        attention.marks.emplace(task.focus.marks);
        attention.focus.emplace(task.focus.result);
    }
    for (int start = 0; start < keys.count; start += tileRows) {
        AttentionTile tile{{start, std::min(keys.count, start + tileRows)}};
        attention.tile = tile.rows;
        if (task.observe) {
            tile.mean = mean_.shaped({tile.rows.size(), past + tile.rows.end}, at::kFloat);
            tile.heads = at::empty({std::ssize(task.keptHeads), tile.rows.size(), past + tile.rows.end}, at::kFloat);
            attention.mean.emplace(tile.mean);
            attention.kept.emplace(tile.heads);
        }
        const int strips = roundUp(tile.rows.size(), stripRows) / stripRows;
        inParallel(strips, 1, [&](int index) {
            const int first = start + (strips - 1 - index) * stripRows; // The longest rows first.
            attention.run({first, std::min(tile.rows.end, first + stripRows)},
                          {scores(omp_get_thread_num()), scoreStride});
        });
        if (task.observe) {
            task.observe(tile);
        }
    }
}

} // namespace revprobe
