revprobe_test(tokenizer LIBRARIES revprobe_tokenizer)
revprobe_test(real_vocabularies LIBRARIES revprobe_tokenizer revprobe_hub)

# Without Python, or if the download fails, the rows for Mistral and Llama 3 are skipped.
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME fetch_vocabularies COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/fetch_vocabularies.py")
    set_tests_properties(fetch_vocabularies PROPERTIES FIXTURES_SETUP vocabularies SKIP_RETURN_CODE 77 TIMEOUT 600)
    set_tests_properties(real_vocabularies PROPERTIES FIXTURES_REQUIRED vocabularies)
endif()
