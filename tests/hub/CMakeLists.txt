revprobe_library(mock_hub SOURCES mock_hub.cpp PRIVATE Qt6::Network)

revprobe_test(hub_download LIBRARIES revprobe_hub revprobe_mock_hub)
revprobe_test(model_folder LIBRARIES revprobe_hub revprobe_mock_hub)
