add_executable(revprobe-bench bench_main.cpp)
target_link_libraries(revprobe-bench PRIVATE revprobe_probe)
if(REVPROBE_ENGINE_ONLY)
    return()
endif()

add_executable(revprobe-cli cli_main.cpp cli/card_commands.cpp cli/cluster_commands.cpp cli/command_line.cpp
    cli/console.cpp cli/detector_commands.cpp cli/evaluation_output.cpp cli/export_command.cpp cli/flag_commands.cpp
    cli/model_commands.cpp cli/project_commands.cpp cli/research_commands.cpp cli/review_commands.cpp
    cli/shared_options.cpp cli/shell_help.cpp)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(cli/command_line.cpp cli/shared_options.cpp cli/shell_help.cpp
    PROPERTIES COMPILE_OPTIONS "$<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O1>")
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
