include(QCustomPlot)

set(job_files common/text jobs/background jobs/shared_engine jobs/worker)
# What the command line needs too.
set(report_files common/html common/prompts experiments/paper_figures explain/bar_plot explain/bars "plots/.*"
    "reading/(exact_text_view|legend|marks|score_labels|summary_view|table_text)" "reports/.*")
list(JOIN job_files | job_files)
list(JOIN report_files | report_files)
revprobe_sources(all_files ./*)
foreach(part job report)
    set(${part}_sources ${all_files})
    list(FILTER ${part}_sources INCLUDE REGEX "/(${${part}_files})[.]cpp")
    list(REMOVE_ITEM all_files ${${part}_sources})
endforeach()

revprobe_library(jobs SOURCES ${job_sources} PUBLIC revprobe_research Qt6::Widgets)
revprobe_library(reports SOURCES ${report_sources} PUBLIC revprobe_jobs PRIVATE qcustomplot Qt6::Svg)
target_compile_definitions(revprobe_reports PRIVATE "REVPROBE_VERSION=\"${PROJECT_VERSION}\"")
revprobe_library(ui SOURCES ${all_files} PUBLIC revprobe_reports)
set_target_properties(revprobe_jobs revprobe_reports revprobe_ui PROPERTIES AUTOMOC ON)

# Parsing Qt's headers is most of the time that a file here takes to compile.
target_precompile_headers(revprobe_jobs PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDateTime> <QFileDialog>
    <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPushButton> <QSplitter> <QTableView> <QTextEdit> <QThread>
    ${standard_headers})
target_precompile_headers(revprobe_reports REUSE_FROM revprobe_jobs)
target_precompile_headers(revprobe_ui REUSE_FROM revprobe_jobs)

qt_add_resources(revprobe_ui resources BIG_RESOURCES OPTIONS --no-compress
    BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/revprobe.svg" "${PROJECT_SOURCE_DIR}/resources/sample/sample.revprobe")

set(manual README.md CHANGELOG.md LICENSE docs/*.md docs/*.png docs/benchmark/* docs/example/main.cpp resources/*/README.md
    resources/experiments/paper.json resources/harms/writing.md)
list(TRANSFORM manual PREPEND "${PROJECT_SOURCE_DIR}/")
file(GLOB manual ${manual})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../docs ../docs/benchmark)
qt_add_resources(revprobe_ui manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

set(translations de es zh_CN)
list(TRANSFORM translations REPLACE ".+" "${PROJECT_SOURCE_DIR}/translations/revprobe_\\0.ts")
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(revprobe_ui translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
