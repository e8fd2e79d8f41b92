revprobe_library(baselines
    SOURCES attention_scores.cpp catalogue.cpp cloze.cpp cost.cpp decomposition.cpp entropy_probes.cpp reading.cpp
        semantic_entropy.cpp
    PUBLIC revprobe_detector revprobe_probe
    PRIVATE revprobe_corpus)
