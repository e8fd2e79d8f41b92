revprobe_test(review LIBRARIES revprobe_review)
