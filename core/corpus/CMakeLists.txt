revprobe_library(corpus
    SOURCES
        collector.cpp csv_writer.cpp encoding.cpp json_fields.cpp json_records.cpp lexicon.cpp lexicon_built_in.cpp
        lexicon_definition.cpp lexicon_search.cpp native_format.cpp native_reader.cpp reader.cpp stated_spans.cpp
        stop_words.cpp term_keys.cpp term_table.cpp term_words.cpp
    PUBLIC revprobe_text
    PRIVATE ICU::uc nlohmann_json::nlohmann_json)
revprobe_embed(revprobe_corpus clinicalTerms lexicon/clinical_terms.txt)
