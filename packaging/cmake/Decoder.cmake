# The part of core that needs only libtorch, and so can be built alone on a machine with a GPU and little else.
revprobe_library(base FOLDERS base EXCEPT "/(child|digest)[.]cpp" PUBLIC Threads::Threads)

revprobe_library(nn FOLDERS nn nn/decoder nn/encoder nn/kernels nn/weights PRECOMPILE ${standard_headers} <ATen/core/Tensor.h>
    PUBLIC revprobe_base PRIVATE LibTorch::LibTorch ${json})
set_source_files_properties(nn/hardware.cpp PROPERTIES
    COMPILE_DEFINITIONS "REVPROBE_CUDA_BUILD=$<BOOL:${LibTorch_CUDA_LIBRARY}>")
if(dnnl_FOUND AND hwy_FOUND)
    find_package(OpenMP REQUIRED COMPONENTS CXX)
    revprobe_sources(cpu_sources nn/kernels/cpu)
    target_sources(revprobe_nn PRIVATE ${cpu_sources})
    target_link_libraries(revprobe_nn PRIVATE DNNL::dnnl hwy::hwy OpenMP::OpenMP_CXX)
    # Highway compiles these once for each instruction set, and they use no tensor.
    list(FILTER cpu_sources INCLUDE REGEX "/simd_[a-z_]+[.]cpp")
    set_source_files_properties(${cpu_sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # These passes copy or reorder the sums, which pushes the inner loop out of AVX2's 16 registers.
        set_source_files_properties(nn/kernels/cpu/simd_byte_product.cpp PROPERTIES COMPILE_OPTIONS
            "-fno-tree-pre;-fno-tree-reassoc;-fno-tree-ter")
    endif()
    # The loops need a vector length known at compile time, and gain nothing from the other instruction sets.
    target_compile_definitions(revprobe_nn PRIVATE REVPROBE_CPU_KERNELS
        "HWY_DISABLED_TARGETS=(~(HWY_AVX3|HWY_AVX2|HWY_SSE2|HWY_ALL_NEON|HWY_EMU128|HWY_SCALAR))")
endif()

set(feature_files "/(encoder_pass|feature_table|grounded_plan|layer_plan)[.]cpp")
revprobe_library(probe FOLDERS evidence/decoder/* EXCEPT "/(framing|masking|pair_prober|window_merge)[.]cpp"
    SOURCES evidence/encoder/encoder_pass.cpp evidence/feature_table.cpp evidence/grounded_plan.cpp evidence/layer_plan.cpp
    PRECOMPILE ${standard_headers} <ATen/core/Tensor.h>
    PUBLIC revprobe_nn PRIVATE LibTorch::LibTorch ${json})
