#pragma once

#include "core/base/files.h"
#include "core/base/message.h"

#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <random>

namespace revprobe::test {

inline constexpr const char* testModel = "HuggingFaceTB/SmolLM2-135M-Instruct";

/// A file of the repository. Tests run in their build folder, so the path comes from CMake.
std::filesystem::path repositoryFile(std::string_view relative);

/// A folder that is removed with the object. Its name has a space, as users' folders do.
class Scratch {
public:
    std::filesystem::path path(std::string_view name = {}) const {
        return std::filesystem::path(folder_.path().toStdString()) / name;
    }

    std::filesystem::path write(std::string_view name, std::string_view content) const {
        std::filesystem::create_directories(path(name).parent_path());
        replaceFile(path(name), [&](std::ostream& out) { out << content; });
        return path(name);
    }

private:
    QTemporaryDir folder_{QDir::tempPath() + "/revprobe test-XXXXXX"};
};

/// The text of the Error that `action` throws; empty if it throws none.
template <typename Action>
QString errorOf(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

/// Text made of what breaks offsets: characters of every UTF-8 length, joiners and mixed line ends.
inline std::string awkwardText(std::mt19937& random, int pieces) {
    static constexpr std::array alphabet{"a", "Take", " ",  "  ", "\n", "\r\n", "\t", ".",      "40",     "mg",
                                         "é", "€",    "肺", "💊", "\"", "\\",   ",",  "\u200D", "\u0301", "\u00A0"};
    std::string text;
    for (int i = 0; i < pieces; ++i) {
        text += alphabet[random() % alphabet.size()];
    }
    return text;
}

} // namespace revprobe::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable("got: " + whole));                                                   \
    } while (false)
