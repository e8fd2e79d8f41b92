add_library(revprobe_options INTERFACE)
target_include_directories(revprobe_options INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
set(warnings -Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)
target_compile_options(revprobe_options INTERFACE
    "$<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:${warnings}>>"
    # Without it, ccache keeps nothing that uses a precompiled header.
    "$<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>>"
    "$<$<CXX_COMPILER_ID:MSVC>:/utf-8;/permissive-;/bigobj>")
target_compile_definitions(revprobe_options INTERFACE "$<$<PLATFORM_ID:Windows>:NOMINMAX;WIN32_LEAN_AND_MEAN>")

# Parsing these is about half of the time that a file takes to compile.
set(standard_headers <algorithm> <array> <cmath> <filesystem> <fstream> <functional> <map> <memory> <numeric> <optional>
    <ranges> <set> <span> <sstream> <stop_token> <string> <unordered_map> <vector>)

# Sets a variable to the .cpp files of some folders. One that ends in /* includes all the folders below it.
function(revprobe_sources variable)
    set(sources)
    foreach(folder IN LISTS ARGN)
        string(REGEX REPLACE "/\\*$" "" top "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
        if(folder MATCHES "\\*$")
            file(GLOB_RECURSE found "${top}/*.cpp")
        else()
            file(GLOB found "${top}/*.cpp")
        endif()
        list(APPEND sources ${found})
        # A folder's time changes with its list of files. CONFIGURE_DEPENDS would give every build work to do.
        list(TRANSFORM found REPLACE "/[^/]+$" "")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${top}" ${found})
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# revprobe_library(NAME [FOLDERS folder...] [EXCEPT regex] [SOURCES file...] [PRECOMPILE header...]
#                  [PUBLIC target...] [PRIVATE target...]) defines revprobe_NAME.
function(revprobe_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "FOLDERS;SOURCES;PRECOMPILE;PUBLIC;PRIVATE")
    revprobe_sources(sources ${arg_FOLDERS})
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
    endif()
    add_library(revprobe_${name} STATIC ${sources} ${arg_SOURCES})
    target_link_libraries(revprobe_${name} PUBLIC revprobe_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_PRECOMPILE)
        target_precompile_headers(revprobe_${name} PRIVATE ${arg_PRECOMPILE})
    endif()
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
