add_library(revprobe_test_support INTERFACE)
target_link_libraries(revprobe_test_support INTERFACE revprobe_text Qt6::Test)
target_compile_definitions(revprobe_test_support INTERFACE "REVPROBE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
