#include "core/nn/kernels/cpu/rows.h"
#include "core/nn/kernels/cpu/simd.h"
#include "core/nn/kernels/cpu/weight_matrix.h"

#include <ATen/ops/empty.h>

namespace revprobe {
namespace {

using simd::BytePanel;

class PanelMatrix final : public WeightMatrix {
public:
    PanelMatrix(int outputs, int inputs)
        : outputs_(outputs), inputs_(inputs), panels_((outputs + BytePanel::outputs - 1) / BytePanel::outputs) {
        storage = allocateLarge(startOf(panels_), at::kByte);
        scales = at::empty({outputs}, at::kFloat);
    }

    void pack(const at::Tensor& weights) override {
        const auto* plain = weights.const_data_ptr<std::int8_t>();
        auto* packed = storage.data_ptr<std::uint8_t>();
        inParallel(panels_ * BytePanel::outputs, BytePanel::outputs, [&](int output) {
            std::uint8_t* first =
                packed + startOf(output / BytePanel::outputs) + output % BytePanel::outputs * BytePanel::group;
            for (int input = 0; input < inputs_; ++input) {
                const int inGroup = input % BytePanel::group;
                first[(input - inGroup) * BytePanel::outputs + inGroup] =
                    output < outputs_ ? plain[std::int64_t{output} * inputs_ + input] + BytePanel::offset : 0;
            }
        });
    }

    std::string layoutName() const override { return "panels"; }

    void multiply(const at::Tensor& input, const at::Tensor& output, Buffer& scratch) const override {
        const Rows out(output);
        const simd::MatrixView<const std::int8_t> in{input.const_data_ptr<std::int8_t>(), inputs_};
        const int lanes = 2 * inputs_ / BytePanel::run;
        const simd::MatrixView<std::int16_t> starts{
            scratch.shaped({out.count, lanes}, at::kShort).data_ptr<std::int16_t>(), lanes};
        inParallel(out.count, 32, [&](int row) { simd::startLanes(in.row(row), starts.row(row), inputs_); });

        // A strip of rows stays in the second-level cache while a few panels pass over it.
        constexpr int panelsTogether = 4;
        const int stripRows = std::max(1, 16384 / inputs_) * 8;
        const auto* weights = storage.const_data_ptr<std::uint8_t>();
        const float* units = scales.const_data_ptr<float>();
        inParallel((panels_ + panelsTogether - 1) / panelsTogether, 1, [&](int task) {
            for (int row = 0; row < out.count; row += stripRows) {
                for (int panel = task * panelsTogether; panel < std::min(panels_, (task + 1) * panelsTogether);
                     ++panel) {
                    const int first = panel * BytePanel::outputs;
                    simd::multiplyBytes({in.row(row), in.stride}, {starts.row(row), lanes},
                                        std::min(stripRows, out.count - row),
                                        {weights + startOf(panel), units + first, inputs_, outputs_ - first},
                                        {out(row) + first, out.stride});
                }
            }
        });
    }

private:
    std::int64_t startOf(int panel) const { return std::int64_t{panel} * BytePanel::outputs * inputs_; }

    int outputs_, inputs_, panels_;
};

} // namespace

std::unique_ptr<WeightMatrix> makePanelMatrix(std::int64_t outputs, std::int64_t inputs) {
    return std::make_unique<PanelMatrix>(static_cast<int>(outputs), static_cast<int>(inputs));
}

} // namespace revprobe
