revprobe_test(text)
