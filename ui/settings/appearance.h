#pragma once

#include <QString>

#include <array>

namespace revprobe::ui {

struct Language {
    const char* code;
    const char* name; ///< In that language.
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"}, Language{"es", "Español"},
                                      Language{"zh_CN", "简体中文"}};

/// How the user wants the window to look and read.
struct Appearance {
    enum class Theme { System, Light, Dark };

    static constexpr int smallestText = 80, largestText = 200, textStep = 10;

    Theme theme = Theme::System;
    bool colourBlind = false;
    int textPercent = 100;
    QString language; ///< A code of `languages`; empty for the system's.

    static Appearance load();
    void save() const;
    /// For the widgets that are made from now on.
    void apply() const;

    /// The chosen one, else the system's if we have it, else English.
    QString languageInUse() const;
};

} // namespace revprobe::ui
