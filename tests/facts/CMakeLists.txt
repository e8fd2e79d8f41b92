revprobe_test(facts LIBRARIES revprobe_facts)
