set(probe_sources network.cpp network_fit.cpp probe_inputs.cpp probe_training.cpp probes.cpp)
list(TRANSFORM probe_sources PREPEND probes/)
set(classifier_sources catboost.cpp catboost_helper.cpp lightgbm.cpp logistic.cpp logistic_solver.cpp xgboost.cpp)
list(TRANSFORM classifier_sources PREPEND classifiers/)
revprobe_library(detector
    SOURCES adaptation.cpp assessment.cpp booster.cpp calibration.cpp classifier.cpp detector.cpp detector_file.cpp
        fitter.cpp held_out.cpp kinship.cpp thresholds.cpp training.cpp twins.cpp ${classifier_sources} ${probe_sources}
    PUBLIC revprobe_features revprobe_metrics
    PRIVATE DNNL::dnnl LightGBM::LightGBM OpenMP::OpenMP_CXX XGBoost::XGBoost nlohmann_json::nlohmann_json revprobe_hub)
revprobe_embed(revprobe_detector catBoostHelper helpers/catboost_helper.py)
# So that their loops over thousands of values are vectorised.
set_source_files_properties(${probe_sources} PROPERTIES COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3;-fno-math-errno;-fno-trapping-math>")
