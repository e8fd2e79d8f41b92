# Defines XGBoost::XGBoost: the C API alone, which XGBoost's own package ties to its build tools.
find_path(XGBoost_INCLUDE_DIR xgboost/c_api.h)
find_library(XGBoost_LIBRARY xgboost)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(XGBoost REQUIRED_VARS XGBoost_LIBRARY XGBoost_INCLUDE_DIR)

if(XGBoost_FOUND AND NOT TARGET XGBoost::XGBoost)
    add_library(XGBoost::XGBoost INTERFACE IMPORTED)
    target_include_directories(XGBoost::XGBoost INTERFACE "${XGBoost_INCLUDE_DIR}")
    target_link_libraries(XGBoost::XGBoost INTERFACE "${XGBoost_LIBRARY}")
endif()
