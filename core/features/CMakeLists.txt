revprobe_library(features
    SOURCES catalogue.cpp feature_sets.cpp feature_table.cpp grounded_plan.cpp layer_plan.cpp output_features.cpp
        probe_recipes.cpp
    PUBLIC revprobe_basics)

if(NOT REVPROBE_ENGINE_ONLY)
    target_sources(revprobe_features PRIVATE context_features.cpp medical_features.cpp token_groups.cpp token_labels.cpp
        training_statistics.cpp word_flags.cpp
        wording/read_text.cpp wording/source_index.cpp wording/wording_features.cpp)
    target_link_libraries(revprobe_features PUBLIC revprobe_corpus)
endif()
