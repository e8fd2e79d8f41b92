revprobe_library(metrics SOURCES metrics.cpp splits.cpp PUBLIC revprobe_basics)
