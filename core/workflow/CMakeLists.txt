revprobe_library(workflow
    SOURCES assess.cpp bench.cpp built_in.cpp card.cpp check.cpp examples.cpp export.cpp export_reviews.cpp
        export_tables.cpp import.cpp models.cpp probe.cpp progress_text.cpp recorder.cpp research_digest.cpp results.cpp
        scorer.cpp train.cpp training_corpus.cpp vocabularies.cpp
        review/history.cpp review/insight.cpp review/labelled.cpp review/learn.cpp review/merge.cpp review/record.cpp
        review/sheet.cpp
    PUBLIC revprobe_corpus revprobe_hub revprobe_probe revprobe_store)

revprobe_embed(revprobe_workflow defaultDetector detectors/SmolLM2-1.7B.detector)
revprobe_embed(revprobe_workflow smallDetector detectors/SmolLM2-135M.detector)
revprobe_embed(revprobe_workflow fictionalPairs corpus/bhc_fictional.jsonl)
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB training_files CONFIGURE_DEPENDS RELATIVE "${resources}" "${resources}/corpus/training/*.jsonl")
revprobe_embed(revprobe_workflow trainingPairs corpus/bhc_repaired.jsonl ${training_files})
