# What the engine needs too, so without ICU.
revprobe_library(basics SOURCES files.cpp message.cpp PUBLIC Threads::Threads)

if(NOT REVPROBE_ENGINE_ONLY)
    revprobe_library(text SOURCES child.cpp digest.cpp edits.cpp hard_wraps.cpp offsets.cpp sentences.cpp words.cpp
        PUBLIC revprobe_basics PRIVATE ICU::uc OpenSSL::Crypto reproc++)
endif()
