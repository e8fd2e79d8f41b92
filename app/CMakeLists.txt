add_executable(revprobe-bench bench_main.cpp)
target_link_libraries(revprobe-bench PRIVATE revprobe_probe)
if(REVPROBE_ENGINE_ONLY)
    return()
endif()

revprobe_sources(commands cli)
add_executable(revprobe-cli cli_main.cpp ${commands})
target_precompile_headers(revprobe-cli PRIVATE ${standard_headers} <nlohmann/json.hpp>)
# The commands only parse and print, and CLI11 is slow to optimise.
target_compile_options(revprobe-cli PRIVATE "$<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O0>")
target_link_libraries(revprobe-cli PRIVATE revprobe_reports CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(revprobe-cli PRIVATE "REVPROBE_VERSION=\"${PROJECT_VERSION}\"")

add_executable(revprobe desktop_main.cpp)
target_link_libraries(revprobe PRIVATE revprobe_ui)
target_compile_definitions(revprobe PRIVATE "REVPROBE_VERSION=\"${PROJECT_VERSION}\"")
set_target_properties(revprobe PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME RevProbe
    MACOSX_BUNDLE_GUI_IDENTIFIER org.revprobe.RevProbe MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")
if(WIN32)
    target_sources(revprobe PRIVATE "${PROJECT_SOURCE_DIR}/packaging/desktop/utf8.manifest")
    target_sources(revprobe-cli PRIVATE "${PROJECT_SOURCE_DIR}/packaging/desktop/utf8.manifest")
endif()
