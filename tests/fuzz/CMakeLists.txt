add_library(revprobe_fuzz_targets STATIC targets.cpp)
target_link_libraries(revprobe_fuzz_targets PUBLIC revprobe_test_support
    PRIVATE revprobe_engine revprobe_nn revprobe_tokenizer LibTorch::LibTorch libzip::zip ZLIB::ZLIB pugixml::pugixml)
revprobe_test(fuzz_targets LIBRARIES revprobe_fuzz_targets)

# Only the preset "fuzz" can link it. Elsewhere it is still compiled, and so kept working.
if(CMAKE_CXX_FLAGS_RELWITHDEBINFO MATCHES fuzzer-no-link)
    add_executable(revprobe-fuzz fuzzer.cpp)
    target_link_options(revprobe-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(revprobe-fuzz OBJECT fuzzer.cpp)
endif()
target_link_libraries(revprobe-fuzz PRIVATE revprobe_fuzz_targets)
