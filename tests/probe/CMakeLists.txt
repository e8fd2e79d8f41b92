revprobe_test(devices LIBRARIES revprobe_probe LibTorch::LibTorch)
revprobe_test(pair_prober LIBRARIES revprobe_probe revprobe_corpus)
