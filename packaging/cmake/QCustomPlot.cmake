# Defines qcustomplot, built from its source: it is not packaged for every Qt that we build with.
include_guard(GLOBAL)

set(QCUSTOMPLOT_DIR "" CACHE PATH "The folder that holds qcustomplot.h and qcustomplot.cpp, version 2.1")
if(NOT EXISTS "${QCUSTOMPLOT_DIR}/qcustomplot.cpp" OR NOT EXISTS "${QCUSTOMPLOT_DIR}/qcustomplot.h")
    message(FATAL_ERROR
        "QCustomPlot's source is not in QCUSTOMPLOT_DIR (\"${QCUSTOMPLOT_DIR}\"). "
        "Pass -DQCUSTOMPLOT_DIR=FOLDER, the folder that holds qcustomplot.h and qcustomplot.cpp. "
        "packaging/setup/fetch-qcustomplot fetches them and prints their folder; ./run does all of this for you.")
endif()

# Version 2.1.0 shows moc a class where the compiler sees a namespace, and a recent moc's output for that does not
# compile. So we build from a copy that shows both the namespace.
block()
    set(copy "${PROJECT_BINARY_DIR}/qcustomplot-source")
    configure_file("${QCUSTOMPLOT_DIR}/qcustomplot.cpp" "${copy}/qcustomplot.cpp" COPYONLY)
    file(READ "${QCUSTOMPLOT_DIR}/qcustomplot.h" header)
    string(REGEX REPLACE "#ifndef Q_MOC_RUN[\r\n]+namespace QCP {" "#if 1\nnamespace QCP { Q_NAMESPACE" header "${header}")
    file(CONFIGURE OUTPUT "${copy}/qcustomplot.h" CONTENT "@header@" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${QCUSTOMPLOT_DIR}/qcustomplot.h")

    add_library(qcustomplot STATIC "${copy}/qcustomplot.cpp" "${copy}/qcustomplot.h")
    target_include_directories(qcustomplot SYSTEM PUBLIC "${copy}")
endblock()
set_target_properties(qcustomplot PROPERTIES AUTOMOC ON)
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
# It is one file of 35,000 lines, and our plots are small: a quick build is worth more than quick code.
target_compile_options(qcustomplot PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-w;-O1>")
