revprobe_test(text)
revprobe_test(alerts LIBRARIES revprobe_formats)
