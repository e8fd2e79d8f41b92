revprobe_library(metrics SOURCES curves.cpp intervals.cpp metrics.cpp splits.cpp PUBLIC revprobe_basics)
