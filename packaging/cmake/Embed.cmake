# Run by revprobe_embed. Writes eight bytes a number, which compiles several times faster than one.
foreach(source IN LISTS sources)
    file(READ "${source}" part HEX)
    string(APPEND hex "${part}")
endforeach()
string(LENGTH "${hex}" digits)
math(EXPR size "${digits} / 2")
math(EXPR padding "16 - ${digits} % 16")
string(REPEAT 0 ${padding} zeros)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" numbers "${hex}${zeros}")
file(WRITE "${generated}" "#include <bit>
#include <cstdint>
#include <string_view>
static_assert(std::endian::native == std::endian::little);
namespace revprobe::resources {
std::string_view ${function}() {
    static const std::uint64_t numbers[] = {${numbers}};
    return {reinterpret_cast<const char*>(numbers), ${size}};
}
}
")
