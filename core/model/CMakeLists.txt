if(NOT REVPROBE_ENGINE_ONLY)
    add_subdirectory(hub)
endif()
