add_library(revprobe_options INTERFACE)
target_include_directories(revprobe_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(revprobe_options INTERFACE
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall;-Wextra;-Wno-sign-compare;-Wno-missing-field-initializers>")

# revprobe_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...]) defines revprobe_NAME.
function(revprobe_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(revprobe_${name} STATIC ${arg_SOURCES})
    target_link_libraries(revprobe_${name} PUBLIC revprobe_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Compiles a file of resources/ into a target, as `std::string_view revprobe::resources::FUNCTION()`.
function(revprobe_embed target function file)
    set(source "${PROJECT_SOURCE_DIR}/resources/${file}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    file(READ "${source}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    file(CONFIGURE OUTPUT "${generated}" @ONLY CONTENT [[
#include <string_view>
namespace revprobe::resources {
std::string_view @function@() {
    static const unsigned char bytes[] = {@bytes@};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
}
]])
    target_sources(${target} PRIVATE "${generated}")
endfunction()
