revprobe_library(store
    SOURCES database.cpp detector_store.cpp document_store.cpp erasure.cpp listing.cpp part_store.cpp project.cpp
        research_store.cpp review_store.cpp run_store.cpp schema.cpp vocabulary_store.cpp
    PUBLIC revprobe_review
    PRIVATE ${SQLite3_LIBRARIES})
target_include_directories(revprobe_store SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
