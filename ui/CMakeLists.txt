include(QCustomPlot)

revprobe_library(ui
    SOURCES common/banner.cpp common/prompts.cpp common/text.cpp
        dialogs/card_dialog.cpp dialogs/model_chooser.cpp dialogs/train_dialog.cpp dialogs/vocabulary_dialog.cpp
        documents/document_list.cpp documents/document_model.cpp
        explain/bar_plot.cpp explain/feature_list.cpp explain/importance_panel.cpp explain/token_panel.cpp
        jobs/job_bar.cpp jobs/worker.cpp
        project/open_project.cpp
        reading/exact_text_view.cpp reading/hard_wraps.cpp reading/legend.cpp reading/marks.cpp
        reading/score_labels.cpp reading/source_view.cpp reading/summary_view.cpp reading/threshold_bar.cpp
        start/places.cpp start/start_page.cpp
        window/actions.cpp window/document_pane.cpp window/main_window.cpp window/next_step.cpp
        window/project_tasks.cpp
    PUBLIC revprobe_workflow Qt6::Widgets
    PRIVATE qcustomplot)
set_target_properties(revprobe_ui PROPERTIES AUTOMOC ON)
qt_add_resources(revprobe_ui resources BIG_RESOURCES OPTIONS --no-compress
    BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/revprobe.svg" "${PROJECT_SOURCE_DIR}/resources/sample/sample.revprobe")
