include(QCustomPlot)

revprobe_library(jobs SOURCES common/text.cpp jobs/background.cpp jobs/worker.cpp PUBLIC revprobe_workflow Qt6::Widgets)

# What the command line needs too.
revprobe_library(reports
    SOURCES common/html.cpp common/prompts.cpp experiments/paper_figures.cpp explain/bar_plot.cpp
        explain/bars.cpp plots/chart.cpp plots/chart_layout.cpp plots/plot.cpp plots/series_plottable.cpp
        reading/marks.cpp
        reports/clinical_sections.cpp reports/figures.cpp reports/report.cpp reports/research_sections.cpp
    PUBLIC revprobe_jobs
    PRIVATE qcustomplot)
target_compile_definitions(revprobe_reports PRIVATE "REVPROBE_VERSION=\"${PROJECT_VERSION}\"")

revprobe_library(ui
    SOURCES common/banner.cpp common/empty_hint.cpp common/filtered_list.cpp common/lazy_panel.cpp common/table_view.cpp
        dialogs/card_dialog.cpp dialogs/import_dialog.cpp dialogs/model_chooser.cpp dialogs/train_dialog.cpp
        dialogs/vocabulary_dialog.cpp
        documents/document_list.cpp documents/document_model.cpp
        evaluation/curve_charts.cpp evaluation/evaluation_view.cpp
        experiments/experiments_page.cpp experiments/grid_form.cpp experiments/results_panel.cpp
        explain/feature_list.cpp explain/focus.cpp explain/importance_panel.cpp explain/project_analysis.cpp
        explain/project_panels.cpp explain/summary_panels.cpp explain/text_tools.cpp explain/token_panel.cpp
        explain/token_table.cpp
        help/help_dialogs.cpp help/manual_view.cpp
        jobs/job_bar.cpp
        project/open_project.cpp
        reading/exact_text_view.cpp reading/hard_wraps.cpp reading/legend.cpp reading/score_labels.cpp
        reading/source_view.cpp reading/summary_view.cpp reading/threshold_bar.cpp
        review/finding_card.cpp review/label_bar.cpp review/note_pane.cpp review/queue.cpp review/queue_model.cpp
        review/review_actions.cpp review/review_dialogs.cpp review/review_page.cpp review/review_session.cpp
        review/review_tasks.cpp review/review_text.cpp
        settings/appearance.cpp settings/appearance_menu.cpp
        start/places.cpp start/start_page.cpp
        window/actions.cpp window/desktop.cpp window/document_pane.cpp window/main_window.cpp window/next_step.cpp
        window/project_tasks.cpp
    PUBLIC revprobe_reports)
set_target_properties(revprobe_jobs revprobe_reports revprobe_ui PROPERTIES AUTOMOC ON)

# Parsing Qt's headers is most of the time that a file here takes to compile.
target_precompile_headers(revprobe_jobs PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDateTime> <QFileDialog>
    <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPushButton> <QSplitter> <QTableView> <QTextEdit> <QThread>
    <filesystem> <ranges> <set> <span> <sstream>)
target_precompile_headers(revprobe_reports REUSE_FROM revprobe_jobs)
target_precompile_headers(revprobe_ui REUSE_FROM revprobe_jobs)

qt_add_resources(revprobe_ui resources BIG_RESOURCES OPTIONS --no-compress
    BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/revprobe.svg" "${PROJECT_SOURCE_DIR}/resources/sample/sample.revprobe")

set(manual README.md LICENSE docs/*.md docs/*.png docs/benchmark/* docs/example/main.cpp resources/*/README.md
    resources/experiments/paper.json)
list(TRANSFORM manual PREPEND "${PROJECT_SOURCE_DIR}/")
file(GLOB manual ${manual})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../docs ../docs/benchmark)
qt_add_resources(revprobe_ui manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

set(translations de es zh_CN)
list(TRANSFORM translations REPLACE ".+" "${PROJECT_SOURCE_DIR}/translations/revprobe_\\0.ts")
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(revprobe_ui translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
