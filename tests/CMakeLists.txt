find_package(Qt6 REQUIRED COMPONENTS Test Network)

# revprobe_test(NAME [SOURCES file...] [LIBRARIES target...]) builds NAME_test.cpp and registers it.
function(revprobe_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_test ${name}_test.cpp ${arg_SOURCES})
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(${name}_test PRIVATE revprobe_test_support ${arg_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
endfunction()

foreach(folder support text corpus tokenizer hub model features probe oracle metrics detector baselines review store
        workflow fuzz cli ui install setup)
    add_subdirectory(${folder})
endforeach()
