revprobe_library(model
    SOURCES hardware.cpp known_models.cpp language_model.cpp model_config.cpp placement.cpp sampler.cpp
        decoder/block_weights.cpp decoder/decoder.cpp decoder/guard.cpp decoder/key_value_cache.cpp decoder/rope.cpp
        kernels/buffer.cpp kernels/make_kernels.cpp kernels/portable_decoding.cpp kernels/portable_reductions.cpp
        weights/checkpoint.cpp weights/pickle.cpp weights/random_weights.cpp weights/safetensors.cpp
        weights/torch_archive.cpp
    PUBLIC revprobe_basics
    PRIVATE LibTorch::LibTorch nlohmann_json::nlohmann_json)

if(dnnl_FOUND AND hwy_FOUND)
    find_package(OpenMP REQUIRED COMPONENTS CXX)
    set(cpu_sources cpu_attention.cpp cpu_kernels.cpp float_linear.cpp int8_cache.cpp int8_linear.cpp
        packed_matrix.cpp panel_matrix.cpp simd_byte_product.cpp simd_decoding.cpp simd_logits.cpp simd_product.cpp
        simd_reductions.cpp)
    list(TRANSFORM cpu_sources PREPEND kernels/cpu/)
    target_sources(revprobe_model PRIVATE ${cpu_sources})
    target_link_libraries(revprobe_model PRIVATE DNNL::dnnl hwy::hwy OpenMP::OpenMP_CXX)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # These passes copy or reorder the sums, which pushes the inner loop out of AVX2's 16 registers.
        set_source_files_properties(kernels/cpu/simd_byte_product.cpp PROPERTIES COMPILE_OPTIONS
            "-fno-tree-pre;-fno-tree-reassoc;-fno-tree-ter")
    endif()
    # The loops need a vector length known at compile time, and gain nothing from the other instruction sets.
    target_compile_definitions(revprobe_model PRIVATE REVPROBE_CPU_KERNELS
        "HWY_DISABLED_TARGETS=(~(HWY_AVX3|HWY_AVX2|HWY_SSE2|HWY_ALL_NEON|HWY_EMU128|HWY_SCALAR))")
endif()

if(NOT REVPROBE_ENGINE_ONLY)
    add_subdirectory(hub)
endif()
