revprobe_library(detector
    SOURCES booster.cpp calibration.cpp classifier.cpp detector.cpp detector_file.cpp kinship.cpp training.cpp
    PUBLIC revprobe_features revprobe_metrics
    PRIVATE XGBoost::XGBoost nlohmann_json::nlohmann_json)
