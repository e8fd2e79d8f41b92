revprobe_library(features
    SOURCES catalogue.cpp feature_sets.cpp feature_table.cpp grounded_plan.cpp layer_plan.cpp output_features.cpp
    PUBLIC revprobe_basics)

if(NOT REVPROBE_ENGINE_ONLY)
    target_sources(revprobe_features PRIVATE medical_features.cpp token_labels.cpp training_statistics.cpp)
    target_link_libraries(revprobe_features PUBLIC revprobe_text)
endif()
