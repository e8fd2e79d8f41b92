# Defines LightGBM::LightGBM: its C API.
find_path(LightGBM_INCLUDE_DIR LightGBM/c_api.h)
find_library(LightGBM_LIBRARY _lightgbm)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LightGBM REQUIRED_VARS LightGBM_LIBRARY LightGBM_INCLUDE_DIR)

if(LightGBM_FOUND AND NOT TARGET LightGBM::LightGBM)
    add_library(LightGBM::LightGBM INTERFACE IMPORTED)
    target_include_directories(LightGBM::LightGBM INTERFACE "${LightGBM_INCLUDE_DIR}")
    target_link_libraries(LightGBM::LightGBM INTERFACE "${LightGBM_LIBRARY}")
endif()
