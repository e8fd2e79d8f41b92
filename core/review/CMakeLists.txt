revprobe_library(review
    SOURCES agreement.cpp document_reviews.cpp omissions.cpp passages.cpp reasons.cpp review.cpp
    PUBLIC revprobe_detector)
