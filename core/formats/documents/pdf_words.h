#pragma once

#include "core/formats/documents/pdf_drawing.h"
#include "core/formats/documents/shown_text.h"
#include "core/formats/xml.h"

namespace revprobe::pdf {

struct Word {
    Box box;
    std::string text;
    double baseline = 0;
};

struct Page {
    double width = 0, height = 0;
    std::vector<Word> words; ///< Without what is struck or hidden.
    std::vector<Box> rules;
    std::vector<ImportNote> notes;

    /// From a page of `pdftotext -bbox`. `meanwhile` may throw to stop.
    static Page of(pugi::xml_node listed, const Drawing& drawing, int number, const std::function<void()>& meanwhile);
};

} // namespace revprobe::pdf
