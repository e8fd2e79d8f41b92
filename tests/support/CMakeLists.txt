# A precompiled header needs a source that uses it. This one has no path of the checkout in its options.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
set(nothing "${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp")
set(test_headers ${standard_headers} <QTemporaryDir> <QTest> <random>)

revprobe_library(test_support SOURCES support.cpp "${nothing}" PRECOMPILE ${test_headers} PUBLIC revprobe_text Qt6::Test)
set_source_files_properties(support.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "REVPROBE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# Qt Test's header declares more where widgets are linked, so the window's tests need their own.
revprobe_library(window_test_support SOURCES "${nothing}" PRECOMPILE ${test_headers} <QMainWindow> <QPushButton> <QTextEdit>
    PUBLIC revprobe_test_support Qt6::Widgets)
