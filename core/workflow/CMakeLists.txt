set(research_sources analysis.cpp analysis_tables.cpp baseline_passes.cpp baseline_trial.cpp classifier_trial.cpp
    experiment.cpp experiment_tables.cpp explanations.cpp grid.cpp overview.cpp rounds.cpp table.cpp token_internals.cpp
    trial.cpp)
list(TRANSFORM research_sources PREPEND research/)
revprobe_library(workflow
    SOURCES assess.cpp bench.cpp built_in.cpp card.cpp check.cpp deletion.cpp examples.cpp export.cpp
        export_npz.cpp export_reviews.cpp export_tables.cpp export_tools.cpp import.cpp models.cpp probe.cpp
        progress_text.cpp recorder.cpp research_digest.cpp results.cpp scorer.cpp shards.cpp slurm.cpp train.cpp
        training_corpus.cpp vocabularies.cpp
        review/history.cpp review/insight.cpp review/labelled.cpp review/learn.cpp review/merge.cpp review/record.cpp
        review/sheet.cpp ${research_sources}
    PUBLIC revprobe_baselines revprobe_corpus revprobe_hub revprobe_probe revprobe_store
    PRIVATE libzip::zip nlohmann_json::nlohmann_json)

revprobe_embed(revprobe_workflow paperGrid experiments/paper.json)
revprobe_embed(revprobe_workflow publishedFigures experiments/published.csv)
revprobe_embed(revprobe_workflow defaultDetector detectors/SmolLM2-1.7B.detector)
revprobe_embed(revprobe_workflow smallDetector detectors/SmolLM2-135M.detector)
revprobe_embed(revprobe_workflow fictionalPairs corpus/bhc_fictional.jsonl)
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB training_files RELATIVE "${resources}" "${resources}/corpus/training/*.jsonl")
# A folder's time changes with its list of files. The glob's own CONFIGURE_DEPENDS would give every build work to do.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${resources}/corpus/training")
revprobe_embed(revprobe_workflow trainingPairs corpus/bhc_repaired.jsonl ${training_files})
