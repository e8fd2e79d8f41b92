revprobe_test(cli LIBRARIES revprobe_formats)
target_compile_definitions(cli_test PRIVATE "REVPROBE_CLI=\"$<TARGET_FILE:revprobe-cli>\""
    "REVPROBE_BENCH=\"$<TARGET_FILE:revprobe-bench>\"")
add_dependencies(cli_test revprobe-cli revprobe-bench)
