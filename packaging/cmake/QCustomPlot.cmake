# Defines qcustomplot, built from its source: it is not packaged for every Qt that we build with.
include_guard(GLOBAL)

set(QCUSTOMPLOT_DIR "" CACHE PATH "The folder that holds qcustomplot.h and qcustomplot.cpp, version 2.1")
if(NOT EXISTS "${QCUSTOMPLOT_DIR}/qcustomplot.cpp" OR NOT EXISTS "${QCUSTOMPLOT_DIR}/qcustomplot.h")
    message(FATAL_ERROR
        "QCustomPlot's source is not in QCUSTOMPLOT_DIR (\"${QCUSTOMPLOT_DIR}\"). "
        "Pass -DQCUSTOMPLOT_DIR=FOLDER, the folder that holds qcustomplot.h and qcustomplot.cpp. "
        "packaging/setup/fetch-qcustomplot fetches them and prints their folder; ./run does all of this for you.")
endif()

add_library(qcustomplot STATIC "${QCUSTOMPLOT_DIR}/qcustomplot.cpp" "${QCUSTOMPLOT_DIR}/qcustomplot.h")
set_target_properties(qcustomplot PROPERTIES AUTOMOC ON)
target_include_directories(qcustomplot SYSTEM PUBLIC "${QCUSTOMPLOT_DIR}")
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
# It is one file of 35,000 lines, and our plots are small: a quick build is worth more than quick code.
target_compile_options(qcustomplot PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-w;-O1>")
