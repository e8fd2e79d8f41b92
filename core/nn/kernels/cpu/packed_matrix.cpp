#include "core/nn/kernels/cpu/packed_matrix.h"

#include <ATen/ops/empty.h>

namespace revprobe {
namespace {

using Type = dnnl::memory::data_type;
using Layout = dnnl::memory::format_tag;

const dnnl::engine& engine() {
    static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    return cpu;
}

dnnl::memory wrap(const dnnl::memory::desc& description, const at::Tensor& tensor) {
    return {description, engine(), tensor.data_ptr()};
}

std::int64_t bytesOf(const dnnl::memory::desc& description) {
    return static_cast<std::int64_t>(description.get_size());
}

template <typename Work>
void runDnnl(const Work& work) {
    try {
        dnnl::stream stream(engine());
        work(stream);
        stream.wait();
    } catch (const dnnl::error& error) {
        if (error.status == dnnl_out_of_memory) {
            throw std::bad_alloc();
        }
        throw;
    }
}

} // namespace

PackedMatrix::PackedMatrix(std::int64_t outputs, std::int64_t inputs, at::ScalarType type) {
    scales = type == at::kChar ? at::empty({outputs}, at::kFloat) : at::Tensor();
    constexpr std::int64_t typicalRows = 1024;
    const dnnl::memory::desc anyLayout({inputs, outputs}, type == at::kChar ? Type::s8 : Type::f32, Layout::any);
    const dnnl::memory::desc layout = describe(typicalRows, anyLayout, false).weights_desc();
    storage = allocateLarge(bytesOf(layout), at::kByte);
    packed_ = wrap(layout, storage);
}

void PackedMatrix::pack(const at::Tensor& weights) {
    runDnnl([&](dnnl::stream& stream) {
        dnnl::memory plain =
            wrap({packed_.get_desc().get_dims(), packed_.get_desc().get_data_type(), Layout::ba}, weights);
        dnnl::reorder(plain, packed_).execute(stream, plain, packed_);
    });
}

std::string PackedMatrix::layoutName() const {
    const dnnl::memory::desc layout = packed_.get_desc();
    std::string name = std::to_string(layout.get_size());
    for (const auto& numbers : {layout.get_strides(), layout.get_inner_blks(), layout.get_inner_idxs()}) {
        for (const auto number : numbers) {
            name += "-" + std::to_string(number);
        }
    }
    return name;
}

dnnl::matmul::primitive_desc PackedMatrix::describe(std::int64_t rows, const dnnl::memory::desc& weights,
                                                    bool add) const {
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    if (scales.defined()) {
        attributes.set_scales_mask(DNNL_ARG_WEIGHTS, 1 << 1);
    }
    if (add) {
        dnnl::post_ops after;
        after.append_sum();
        attributes.set_post_ops(after);
    }
    const dnnl::memory::dims shape = weights.get_dims();
    return {engine(),
            {{rows, shape[0]}, weights.get_data_type(), Layout::ab},
            weights,
            {{rows, shape[1]}, Type::f32, Layout::ab},
            attributes};
}

void PackedMatrix::multiply(const at::Tensor& input, const at::Tensor& output, bool add, Buffer& scratch) const {
    runDnnl([&](dnnl::stream& stream) {
        // oneDNN caches the kernel, so only a batch's first block compiles one.
        const auto plan = describe(input.size(0), packed_.get_desc(), add);
        const dnnl::memory::desc work = plan.scratchpad_desc();
        std::unordered_map<int, dnnl::memory> arguments{
            {DNNL_ARG_SRC, wrap(plan.src_desc(), input)},
            {DNNL_ARG_WEIGHTS, packed_},
            {DNNL_ARG_DST, wrap(plan.dst_desc(), output)},
            {DNNL_ARG_SCRATCHPAD, wrap(work, scratch.shaped({bytesOf(work)}, at::kByte))}};
        if (scales.defined()) {
            arguments[DNNL_ARG_ATTR_SCALES | DNNL_ARG_WEIGHTS] = wrap({{scales.numel()}, Type::f32, Layout::a}, scales);
        }
        dnnl::matmul(plan).execute(stream, arguments);
    });
}

bool hasInt8DotProducts() {
    const auto present = static_cast<unsigned>(dnnl::get_effective_cpu_isa());
    return std::ranges::any_of(std::array{dnnl::cpu_isa::avx2_vnni, dnnl::cpu_isa::avx512_core_vnni}, [&](auto wanted) {
        return (present & static_cast<unsigned>(wanted)) == static_cast<unsigned>(wanted);
    });
}

} // namespace revprobe
