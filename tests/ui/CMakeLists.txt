set(support revprobe_window_test_support)
revprobe_test(summary_view LIBRARIES revprobe_ui)
revprobe_test(window LIBRARIES revprobe_ui revprobe_mock_hub)
revprobe_test(review_window LIBRARIES revprobe_ui)
revprobe_test(research_window LIBRARIES revprobe_ui)
revprobe_test(documents_window LIBRARIES revprobe_ui)
revprobe_test(desktop LIBRARIES revprobe_ui)
revprobe_test(manual LIBRARIES revprobe_ui)
# Apart from the rest of the window, so that a build under the thread sanitizer stays small.
revprobe_test(worker LIBRARIES revprobe_jobs)

add_executable(revprobe-window-bench window_bench.cpp)
target_link_libraries(revprobe-window-bench PRIVATE revprobe_ui revprobe_test_support)
