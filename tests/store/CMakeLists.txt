revprobe_test(store LIBRARIES revprobe_store)
