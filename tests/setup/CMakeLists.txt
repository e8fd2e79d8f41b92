if(LINUX AND CMAKE_HOST_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_test(NAME setup COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/setup_test.sh")
    set_tests_properties(setup PROPERTIES TIMEOUT 300)
endif()
