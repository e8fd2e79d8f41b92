revprobe_library(probe
    SOURCES attention_reading.cpp benchmark.cpp device_pass.cpp forced_passes.cpp layout.cpp prober.cpp product_rate.cpp
        observers/alignment.cpp observers/evidence.cpp observers/focus.cpp observers/heads.cpp
        observers/observers.cpp observers/own_states.cpp observers/rollout.cpp observers/states.cpp
    PUBLIC revprobe_features revprobe_model
    PRIVATE LibTorch::LibTorch nlohmann_json::nlohmann_json)

if(NOT REVPROBE_ENGINE_ONLY)
    target_sources(revprobe_probe PRIVATE framing.cpp pair_prober.cpp window_merge.cpp)
    target_link_libraries(revprobe_probe PUBLIC revprobe_tokenizer)
endif()
