revprobe_test(audit LIBRARIES revprobe_audit)
