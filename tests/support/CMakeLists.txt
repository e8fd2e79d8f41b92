revprobe_library(test_support SOURCES support.cpp PRECOMPILE ${standard_headers} <QTemporaryDir> <QTest> <random>
    PUBLIC revprobe_text Qt6::Test)
set_source_files_properties(support.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "REVPROBE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# Qt Test's header declares more where widgets are linked, so the window's tests need their own.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
revprobe_library(window_test_support SOURCES "${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp"
    PRECOMPILE ${standard_headers} <QMainWindow> <QPushButton> <QTemporaryDir> <QTest> <QTextEdit> <random>
    PUBLIC revprobe_test_support Qt6::Widgets)
