# From the lowest layer up, as in docs/architecture.md.
set(json nlohmann_json::nlohmann_json)
include(Decoder)
if(REVPROBE_ENGINE_ONLY)
    return()
endif()

target_sources(revprobe_base PRIVATE base/child.cpp base/digest.cpp)
target_link_libraries(revprobe_base PRIVATE OpenSSL::Crypto reproc++)
revprobe_library(text FOLDERS text document PRECOMPILE ${standard_headers} PUBLIC revprobe_base PRIVATE ICU::uc)

revprobe_library(formats FOLDERS formats/* PRECOMPILE ${standard_headers} <nlohmann/json.hpp>
    PUBLIC revprobe_text
    PRIVATE ICU::uc ICU::i18n OpenSSL::Crypto ZLIB::ZLIB LibXml2::LibXml2 libzip::zip pugixml::pugixml ${json})
find_program(REVPROBE_PANDOC pandoc REQUIRED)
find_program(REVPROBE_PDFTOTEXT pdftotext REQUIRED)
set_source_files_properties(formats/documents/converter.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
    "REVPROBE_PANDOC=\"${REVPROBE_PANDOC}\";REVPROBE_PDFTOTEXT=\"${REVPROBE_PDFTOTEXT}\"")

revprobe_library(lexicon FOLDERS lexicon/* PRECOMPILE ${standard_headers}
    PUBLIC revprobe_formats PRIVATE ICU::uc OpenSSL::Crypto ${json})
revprobe_embed(revprobe_lexicon clinicalTerms lexicon/clinical_terms.txt)
foreach(name drugs conditions procedures anatomy wording)
    revprobe_embed(revprobe_lexicon ${name}Lexicon lexicon/${name}.txt)
endforeach()

revprobe_library(facts FOLDERS facts/* PRECOMPILE ${standard_headers} PUBLIC revprobe_lexicon PRIVATE ICU::uc)
revprobe_embed(revprobe_facts factCues facts/cues.txt)
revprobe_embed(revprobe_facts factMedicines facts/medicines.txt)
revprobe_embed(revprobe_facts factClasses facts/medicine_classes.txt)

revprobe_library(hub FOLDERS nn/hub PRECOMPILE ${standard_headers} PUBLIC revprobe_text PRIVATE CURL::libcurl ${json})
revprobe_library(tokenizer FOLDERS nn/tokenizer PRECOMPILE ${standard_headers}
    PUBLIC revprobe_text PRIVATE ICU::uc ICU::i18n OpenSSL::Crypto ${json})

revprobe_library(evidence FOLDERS evidence/* EXCEPT "/evidence/decoder/|${feature_files}"
    SOURCES evidence/decoder/framing.cpp evidence/decoder/masking.cpp evidence/decoder/pair_prober.cpp
        evidence/decoder/window_merge.cpp
    PRECOMPILE ${standard_headers}
    PUBLIC revprobe_facts revprobe_probe revprobe_tokenizer)

revprobe_library(evaluation FOLDERS evaluation PRECOMPILE ${standard_headers} PUBLIC revprobe_evidence)

revprobe_library(heads FOLDERS detector/heads PRECOMPILE ${standard_headers}
    PUBLIC revprobe_evaluation PRIVATE DNNL::dnnl LibTorch::LibTorch OpenMP::OpenMP_CXX)
# So that their loops over thousands of values are vectorised.
target_compile_options(revprobe_heads PRIVATE
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3;-fno-math-errno;-fno-trapping-math>")
revprobe_library(detector FOLDERS detector detector/classifiers PRECOMPILE ${standard_headers}
    PUBLIC revprobe_heads PRIVATE revprobe_hub DNNL::dnnl LightGBM::LightGBM OpenMP::OpenMP_CXX XGBoost::XGBoost ${json})
revprobe_embed(revprobe_detector catBoostHelper helpers/catboost_helper.py)

revprobe_library(engine FOLDERS engine PRECOMPILE ${standard_headers} PUBLIC revprobe_detector revprobe_hub)
revprobe_embed(revprobe_engine defaultDetector detectors/SmolLM2-1.7B.detector)
revprobe_embed(revprobe_engine smallDetector detectors/SmolLM2-135M.detector)
revprobe_embed(revprobe_engine harmsFound harms/results.csv)

revprobe_library(review FOLDERS review PRECOMPILE ${standard_headers} PUBLIC revprobe_text)

revprobe_library(audit FOLDERS audit PRECOMPILE ${standard_headers} PUBLIC revprobe_evaluation revprobe_review)

revprobe_library(store FOLDERS store PRECOMPILE ${standard_headers}
    PUBLIC revprobe_audit revprobe_detector PRIVATE ${SQLite3_LIBRARIES} ${json})
target_include_directories(revprobe_store SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})

revprobe_library(workflow FOLDERS workflow/* PRECOMPILE ${standard_headers}
    PUBLIC revprobe_engine revprobe_store PRIVATE ${json})
revprobe_embed(revprobe_workflow fictionalPairs corpus/bhc_fictional.jsonl)
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB training_files RELATIVE "${resources}" "${resources}/corpus/training/*.jsonl")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${resources}/corpus/training")
revprobe_embed(revprobe_workflow trainingPairs corpus/bhc_repaired.jsonl ${training_files})

revprobe_library(research FOLDERS research/* PRECOMPILE ${standard_headers} PUBLIC revprobe_workflow PRIVATE ${json})
revprobe_embed(revprobe_research paperGrid experiments/paper.json)
revprobe_embed(revprobe_research publishedFigures experiments/published.csv)
