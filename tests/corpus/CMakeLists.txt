revprobe_test(reader LIBRARIES revprobe_corpus)
revprobe_test(writers LIBRARIES revprobe_corpus)
revprobe_test(lexicon LIBRARIES revprobe_corpus)
revprobe_test(vocabulary LIBRARIES revprobe_corpus)
