revprobe_library(corpus
    SOURCES
        collector.cpp csv_writer.cpp encoding.cpp json_fields.cpp json_records.cpp lexicon.cpp lexicon_built_in.cpp
        lexicon_definition.cpp lexicon_search.cpp native_format.cpp native_reader.cpp reader.cpp stated_spans.cpp
        stop_words.cpp strict_json.cpp term_keys.cpp term_table.cpp term_words.cpp text_window.cpp
        export/tool_formats.cpp
        import/delimited.cpp import/fhir.cpp import/folder.cpp import/roles.cpp import/table.cpp import/text_stream.cpp
        import/tool_layouts.cpp import/whole_texts.cpp import/workbook.cpp import/xml.cpp import/xml_formats.cpp
        import/zip_archive.cpp
        vocabulary/blob.cpp vocabulary/builder.cpp vocabulary/entity_types.cpp vocabulary/imported_terms.cpp
        vocabulary/lexicon_with.cpp vocabulary/line_reader.cpp vocabulary/meddra.cpp vocabulary/obo.cpp
        vocabulary/spacy.cpp vocabulary/table.cpp vocabulary/table_layout.cpp vocabulary/umls.cpp
        vocabulary/vocabulary.cpp
    PUBLIC revprobe_text
    PRIVATE ICU::uc OpenSSL::Crypto ZLIB::ZLIB libzip::zip nlohmann_json::nlohmann_json pugixml::pugixml)
revprobe_embed(revprobe_corpus clinicalTerms lexicon/clinical_terms.txt)
foreach(name drugs conditions procedures anatomy wording)
    revprobe_embed(revprobe_corpus ${name}Lexicon lexicon/${name}.txt)
endforeach()
