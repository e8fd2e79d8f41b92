if(REVPROBE_ENGINE_ONLY)
    find_package(Threads REQUIRED)
    find_package(nlohmann_json 3.11 REQUIRED)
    find_package(LibTorch REQUIRED)
    # Without these two the engine uses libtorch's own kernels on a CPU too.
    find_package(dnnl 3 CONFIG QUIET)
    find_package(hwy CONFIG QUIET)
    return()
endif()

include(CoreDependencies)
find_package(CLI11 REQUIRED)
find_package(Qt6 6.5 REQUIRED COMPONENTS Widgets PrintSupport Svg LinguistTools)
