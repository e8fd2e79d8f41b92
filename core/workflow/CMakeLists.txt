revprobe_library(workflow
    SOURCES bench.cpp examples.cpp export.cpp export_tables.cpp import.cpp models.cpp probe.cpp progress_text.cpp
        results.cpp scorer.cpp train.cpp
    PUBLIC revprobe_corpus revprobe_hub revprobe_probe revprobe_store)
