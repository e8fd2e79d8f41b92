#include "core/nn/kernels/cpu/int8_cache.h"
#include "core/nn/kernels/cpu/linear_factory.h"
#include "core/nn/kernels/cpu/packed_matrix.h"
#include "core/nn/kernels/cpu/rows.h"
#include "core/nn/kernels/cpu/simd.h"

namespace revprobe {
namespace {

/// Part of each cached file's name. Raise it when `simd::quantize` changes.
constexpr int cacheVersion = 2;

struct Int8Matrix {
    at::Tensor values; ///< int8 [rows, inputs]
    at::Tensor steps;  ///< float32 [rows]
};

struct Workspace {
    Buffer values, steps, product, perThread, scratch;

    Int8Matrix matrix(std::int64_t rows, std::int64_t inputs) {
        return {values.shaped({rows, inputs}, at::kChar), steps.shaped({rows}, at::kFloat)};
    }

    void quantize(const at::Tensor& input, int limit, int laneNorm, const Int8Matrix& result) {
        const Rows in(input);
        const Rows work(perThread.shaped({omp_get_max_threads(), in.width}, at::kFloat));
        auto* bytes = result.values.data_ptr<std::int8_t>();
        auto* step = result.steps.data_ptr<float>();
        inParallel(in.count, 16, [&](int row) {
            step[row] = simd::quantize(in(row), work(omp_get_thread_num()), bytes + std::int64_t{row} * in.width,
                                       in.width, limit, laneNorm);
        });
    }
};

bool usesPanels(std::int64_t inputs) {
    static const bool hasBetter = hasInt8DotProducts();
    return !hasBetter && inputs % simd::BytePanel::run == 0;
}

class Int8Linear final : public Linear {
public:
    Int8Linear(std::unique_ptr<WeightMatrix> matrix, at::Tensor bias, Workspace& workspace)
        : matrix_(std::move(matrix)), bias_(std::move(bias)), workspace_(workspace) {}

    void apply(const at::Tensor& input, const at::Tensor& output, Output mode) override {
        const Int8Matrix quantized = workspace_.matrix(input.size(0), input.size(1));
        workspace_.quantize(input, 127, usesPanels(input.size(1)) ? simd::BytePanel::inputNorm : 0, quantized);
        const bool add = mode == Output::Add;
        const at::Tensor product = add ? workspace_.product.shaped(output.sizes(), at::kFloat) : output;
        matrix_->multiply(quantized.values, product, workspace_.scratch);

        const Rows unscaled(product);
        const Rows out(output);
        const float* steps = quantized.steps.const_data_ptr<float>();
        const float* bias = bias_.defined() ? bias_.const_data_ptr<float>() : nullptr;
        inParallel(out.count, 16,
                   [&](int row) { simd::scaleRow(unscaled(row), steps[row], bias, add, out(row), out.width); });
    }

private:
    std::unique_ptr<WeightMatrix> matrix_;
    at::Tensor bias_;
    Workspace& workspace_;
};

class Int8Factory final : public LinearFactory {
public:
    explicit Int8Factory(std::filesystem::path cache) : cache_(std::move(cache)) {}

    std::unique_ptr<Linear> prepare(const LinearWeights& weights) override {
        auto matrix = usesPanels(weights.inputs)
                          ? makePanelMatrix(weights.outputs, weights.inputs)
                          : std::make_unique<PackedMatrix>(weights.outputs, weights.inputs, at::kChar);
        const auto file = cache_ / (weights.name + ".v" + std::to_string(cacheVersion) + "." + std::to_string(limit_) +
                                    "." + matrix->layoutName());
        if (cache_.empty() || !readCachedMatrix(file, *matrix)) {
            convert(weights.load(), *matrix);
            if (!cache_.empty()) {
                writeCachedMatrix(file, *matrix);
            }
        }
        return std::make_unique<Int8Linear>(std::move(matrix), weights.bias, workspace_);
    }

private:
    /// In pieces, so that no matrix is ever whole in float32.
    void convert(const at::Tensor& stored, WeightMatrix& packed) {
        const Int8Matrix matrix{allocateLarge(stored.numel(), at::kChar).view(stored.sizes()), packed.scales};
        constexpr int pieceRows = 512;
        for (int start = 0; start < stored.size(0); start += pieceRows) {
            const Span rows{start, start + pieceRows};
            const at::Tensor piece = rowsOf(stored, rows);
            workspace_.quantize(workspace_.product.shaped(piece.sizes(), at::kFloat).copy_(piece), limit_,
                                usesPanels(stored.size(1)) ? simd::BytePanel::weightNorm : 0,
                                {rowsOf(matrix.values, rows), rowsOf(matrix.steps, rows)});
        }
        packed.pack(matrix.values);
    }

    std::filesystem::path cache_;
    int limit_ = hasInt8DotProducts() ? 127 : 63;
    Workspace workspace_;
};

} // namespace

std::unique_ptr<LinearFactory> int8Linears(const std::filesystem::path& cache) {
    return std::make_unique<Int8Factory>(cache);
}

} // namespace revprobe
