add_executable(revprobe-bench bench_main.cpp)
target_link_libraries(revprobe-bench PRIVATE revprobe_probe)
if(REVPROBE_ENGINE_ONLY)
    return()
endif()

add_executable(revprobe-cli cli_main.cpp cli/card_commands.cpp cli/command_line.cpp cli/console.cpp
    cli/detector_commands.cpp cli/evaluation_output.cpp cli/export_command.cpp cli/flag_commands.cpp
    cli/model_commands.cpp cli/project_commands.cpp cli/research_commands.cpp cli/review_commands.cpp)
target_link_libraries(revprobe-cli PRIVATE revprobe_reports CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(revprobe-cli PRIVATE "REVPROBE_VERSION=\"${PROJECT_VERSION}\"")

add_executable(revprobe desktop_main.cpp)
target_link_libraries(revprobe PRIVATE revprobe_ui)
target_compile_definitions(revprobe PRIVATE "REVPROBE_VERSION=\"${PROJECT_VERSION}\"")
