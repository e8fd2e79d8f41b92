#pragma once

#include "core/review/approved_text.h"

#include <QString>

#include <filesystem>

namespace revprobe::ui {

/// As Word or PDF if the file ends so, and else as plain text. Every page says it if the letter is not ready to send.
void saveLetter(const ApprovedText& letter, const std::filesystem::path& file);

/// Safe on every system.
QString safeFileName(const std::string& id);
/// A name for its Word file, which differs from that of the file that it came from.
QString letterFileName(const std::string& id, const ApprovedText& letter);

} // namespace revprobe::ui
