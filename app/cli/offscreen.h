#pragma once

#include <QApplication>

#include <array>
#include <optional>
#include <string>

namespace revprobe::cli {

/// Qt can draw while this exists.
class Offscreen {
public:
    Offscreen() {
        // Whatever the desktop asks for: there may be no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        application_.emplace(count_, words_.data());
    }

private:
    std::string name_ = "revprobe-cli";
    std::array<char*, 2> words_{name_.data(), nullptr};
    int count_ = 1;
    std::optional<QApplication> application_;
};

} // namespace revprobe::cli
