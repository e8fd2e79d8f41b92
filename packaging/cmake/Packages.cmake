# CPack's settings for Windows and macOS, where nothing has been built or tested. Linux has `./run package`.
if(NOT WIN32 AND NOT APPLE)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
# Qt's tool brings its plug-ins, and on macOS every other library too.
qt_generate_deploy_app_script(TARGET revprobe OUTPUT_SCRIPT deploy_qt)
install(SCRIPT "${deploy_qt}")

if(WIN32)
    list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE dll_folders)
    install(TARGETS revprobe-cli RUNTIME_DEPENDENCIES DIRECTORIES ${dll_folders}
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32")
    set(CPACK_GENERATOR NSIS ZIP)
    set(CPACK_PACKAGE_EXECUTABLES revprobe RevProbe)
    set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
else()
    install(PROGRAMS "$<TARGET_FILE:revprobe-cli>" DESTINATION revprobe.app/Contents/MacOS)
    set(CPACK_GENERATOR DragNDrop)
endif()

set(CPACK_PACKAGE_VENDOR RevProbe)
set(CPACK_PACKAGE_INSTALL_DIRECTORY RevProbe)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Shows which words of a clinical summary its source note does not support")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};programs;/")
set(CPACK_MONOLITHIC_INSTALL ON)
include(CPack)
