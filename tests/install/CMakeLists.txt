add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}"
    "-G${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}"
    "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}"
    "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS_RELWITHDEBINFO}")

# So that the linter knows how to compile it.
add_library(revprobe_example OBJECT EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/docs/example/main.cpp")
target_link_libraries(revprobe_example PRIVATE revprobe_workflow)
