find_package(Qt6 REQUIRED COMPONENTS Test Network)

# Optimising a test takes longer than running it. What it tests is optimised.
add_compile_options("$<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O0>")
set(support revprobe_test_support)
# Qt would also define each test's folder, and then no two folders could share a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# revprobe_test(NAME [LIBRARIES target...]) builds NAME_test.cpp and registers it.
function(revprobe_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    add_executable(${name}_test ${name}_test.cpp)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(${name}_test PRIVATE ${support} ${arg_LIBRARIES})
    # Qt's macros must come after libtorch's headers, which use the same words.
    if(NOT LibTorch::LibTorch IN_LIST arg_LIBRARIES)
        target_precompile_headers(${name}_test REUSE_FROM ${support})
    endif()
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
endfunction()

foreach(folder support text formats lexicon facts tokenizer hub nn evidence oracle evaluation detector engine review audit
        store workflow research fuzz cli ui install setup)
    add_subdirectory(${folder})
endforeach()
