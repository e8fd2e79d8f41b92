# Defines LibTorch::LibTorch. libtorch's own CMake package wants a CUDA compiler whenever libtorch
# is a CUDA build. We compile no CUDA, so the headers and libraries are enough.
find_path(LibTorch_INCLUDE_DIR ATen/core/Tensor.h)
find_library(LibTorch_CPU_LIBRARY torch_cpu)
find_library(LibTorch_C10_LIBRARY c10)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibTorch
    REQUIRED_VARS LibTorch_CPU_LIBRARY LibTorch_C10_LIBRARY LibTorch_INCLUDE_DIR
    REASON_FAILURE_MESSAGE "add the folder that holds libtorch's include and lib to CMAKE_PREFIX_PATH")

if(LibTorch_FOUND AND NOT TARGET LibTorch::LibTorch)
    add_library(LibTorch::LibTorch INTERFACE IMPORTED)
    target_include_directories(LibTorch::LibTorch INTERFACE "${LibTorch_INCLUDE_DIR}")
    target_link_libraries(LibTorch::LibTorch INTERFACE "${LibTorch_CPU_LIBRARY}" "${LibTorch_C10_LIBRARY}")

    get_filename_component(_libtorch_folder "${LibTorch_CPU_LIBRARY}" DIRECTORY)
    find_library(LibTorch_CUDA_LIBRARY torch_cuda PATHS "${_libtorch_folder}" NO_DEFAULT_PATH)
    if(LibTorch_CUDA_LIBRARY AND LINUX)
        # We call nothing in it by name: it registers its kernels when it is loaded.
        target_link_libraries(LibTorch::LibTorch INTERFACE
            -Wl,--push-state,--no-as-needed "${LibTorch_CUDA_LIBRARY}" -Wl,--pop-state)
    elseif(LibTorch_CUDA_LIBRARY)
        target_link_libraries(LibTorch::LibTorch INTERFACE "${LibTorch_CUDA_LIBRARY}")
    endif()
endif()
