cmake_minimum_required(VERSION 3.25)
project(Flags LANGUAGES C CXX)

find_package(RevProbe 0.1 REQUIRED)
add_executable(flags main.cpp)
target_link_libraries(flags PRIVATE RevProbe::core)
