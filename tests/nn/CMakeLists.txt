revprobe_test(model_config LIBRARIES revprobe_nn revprobe_formats)
revprobe_test(placement LIBRARIES revprobe_nn)
revprobe_test(checkpoint LIBRARIES revprobe_nn revprobe_formats)
revprobe_test(kernels LIBRARIES revprobe_nn LibTorch::LibTorch hwy::hwy)
revprobe_test(sampler LIBRARIES revprobe_nn revprobe_formats LibTorch::LibTorch)

# Without VNNI, bytes are multiplied by another kernel, and the weights get one bit fewer.
add_test(NAME kernels_on_avx2 COMMAND kernels_test linearsMatch int8SumsNeverOverflow int8SurvivesOutliers)
set_tests_properties(kernels_on_avx2 PROPERTIES ENVIRONMENT ONEDNN_MAX_CPU_ISA=AVX2)
