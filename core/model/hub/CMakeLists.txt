revprobe_library(hub
    SOURCES download.cpp http.cpp hub_cache.cpp hub_client.cpp hub_settings.cpp model_files.cpp model_folder.cpp
            model_source.cpp
    PUBLIC revprobe_text
    PRIVATE CURL::libcurl nlohmann_json::nlohmann_json)
