revprobe_library(tokenizer
    SOURCES added_tokens.cpp aligned_text.cpp bpe.cpp byte_level.cpp nfc.cpp pattern.cpp pre_tokenizers.cpp
        read_components.cpp tokenizer.cpp tokenizer_file.cpp
    PUBLIC revprobe_basics
    PRIVATE revprobe_text ICU::uc ICU::i18n nlohmann_json::nlohmann_json)
