add_library(revprobe_options INTERFACE)
target_include_directories(revprobe_options INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
set(warnings -Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)
target_compile_options(revprobe_options INTERFACE
    "$<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:${warnings}>>"
    "$<$<CXX_COMPILER_ID:MSVC>:/utf-8;/permissive-;/bigobj>")
target_compile_definitions(revprobe_options INTERFACE "$<$<PLATFORM_ID:Windows>:NOMINMAX;WIN32_LEAN_AND_MEAN>")

# revprobe_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...]) defines revprobe_NAME.
function(revprobe_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(revprobe_${name} STATIC ${arg_SOURCES})
    target_link_libraries(revprobe_${name} PUBLIC revprobe_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Compiles files of resources/, joined, into a target, as `std::string_view revprobe::resources::FUNCTION()`.
function(revprobe_embed target function)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/resources/" OUTPUT_VARIABLE sources)
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake")
    add_custom_command(OUTPUT "${generated}" DEPENDS ${sources} "${script}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-Dfunction=${function}" "-Dsources=${sources}" "-Dgenerated=${generated}"
            -P "${script}")
    target_sources(${target} PRIVATE "${generated}")
endfunction()
