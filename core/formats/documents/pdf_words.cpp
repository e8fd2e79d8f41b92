#include "core/formats/documents/pdf_words.h"

#include "core/text/offsets.h"

#include <algorithm>
#include <cmath>

namespace revprobe::pdf {
namespace {

using Kind = ImportNote::Kind;

/// From left to right. Bold type may be drawn twice over.
std::vector<const Glyph*> glyphsIn(const Box& box, const Drawing& drawing) {
    constexpr double slack = 0.2;
    std::vector<const Glyph*> found;
    for (auto glyph = std::ranges::lower_bound(drawing.glyphs, box.top + 0.4 * box.height(), {}, &Glyph::y);
         glyph != drawing.glyphs.end() && glyph->y <= box.bottom + slack; ++glyph) {
        if (glyph->x >= box.left - slack && glyph->x < box.right - slack) {
            found.push_back(&*glyph);
        }
    }
    std::ranges::sort(found, {}, &Glyph::x);
    return found;
}

bool isHidden(const Glyph& glyph, double x, double y, const Drawing& drawing) {
    bool shows = !glyph.white;
    for (std::size_t at = 0; at < drawing.shapes.size(); ++at) {
        const Shape& shape = drawing.shapes[at];
        if (shape.box.contains(x, y) && at >= glyph.shapesBefore && shape.covers) {
            return true;
        }
        shows = shows || (shape.box.contains(x, y) && !shape.white);
    }
    return !shows && drawing.whole;
}

bool isStruck(const Word& word, double x, const Drawing& drawing) {
    return std::ranges::any_of(drawing.rules, [&](const Box& rule) {
        const double raised = (word.baseline - (rule.top + rule.bottom) / 2) / word.box.height();
        return rule.width() > rule.height() && rule.left < x && x < rule.right && raised > 0.13 && raised < 0.42;
    });
}

/// Leaves in the word only the characters that a reader takes as written.
void keepShown(Word& word, const std::vector<const Glyph*>& glyphs, const Drawing& drawing, Page& page) {
    const TextOffsets characters(word.text);
    const int count = characters.size();
    // A ligature is one glyph for several characters, whose places are then estimated.
    const auto edgeOf = [&](int at) {
        return glyphs.size() == count && at < count ? glyphs[at]->x : word.box.left + word.box.width() * at / count;
    };
    std::string shown;
    for (int at = 0; at < count; ++at) {
        const double x = (edgeOf(at) + edgeOf(at + 1)) / 2;
        const double y = word.baseline - word.box.height() / 4;
        if (!glyphs.empty() && isHidden(*glyphs[at * glyphs.size() / count], x, y, drawing)) {
            addNotes(page.notes, {{Kind::Hidden}});
        } else if (isStruck(word, x, drawing)) {
            addNotes(page.notes, {{Kind::Struck}});
        } else {
            shown += characters.slice({at, at + 1});
        }
    }
    word.text = std::move(shown);
}

} // namespace

Page Page::of(pugi::xml_node listed, const Drawing& drawing, int number, const std::function<void()>& meanwhile) {
    Page page{listed.attribute("width").as_double(), listed.attribute("height").as_double(), {}, drawing.rules};
    const ImportNote unread{Kind::UnreadText, std::to_string(number)};
    std::vector<bool> claimed(drawing.glyphs.size());
    for (const pugi::xml_node each : listed.children("word")) {
        meanwhile();
        const Box box{each.attribute("xMin").as_double(), each.attribute("yMin").as_double(),
                      each.attribute("xMax").as_double(), each.attribute("yMax").as_double()};
        if (!std::isfinite(box.width()) || !std::isnormal(box.height())) {
            continue;
        }
        const std::vector<const Glyph*> glyphs = glyphsIn(box, drawing);
        for (const Glyph* glyph : glyphs) {
            claimed[glyph - drawing.glyphs.data()] = true;
        }
        Word word{box, textIn(each), glyphs.empty() ? box.bottom - box.height() / 5 : glyphs.front()->y};
        const auto isUnder = [&](const Box& other) { return other.contains(box.left + 1, word.baseline - 1); };
        if (glyphs.empty() && std::ranges::any_of(drawing.pictures, isUnder)) {
            addNotes(page.notes, {{Kind::RecognisedText}});
        } else if (glyphs.empty() && !drawing.glyphs.empty() && drawing.whole && box.height() < 4 * box.width() &&
                   std::ranges::none_of(drawing.shapes,
                                        [&](const Shape& shape) { return !shape.white && isUnder(shape.box); })) {
            addNotes(page.notes, {{Kind::Hidden}});
            continue;
        }
        if (box.right > page.width - box.height() / 2) {
            addNotes(page.notes, {unread});
        }
        keepShown(word, glyphs, drawing, page);
        if (!word.text.empty()) {
            page.words.push_back(std::move(word));
        }
    }
    if (listed.child("word").empty() && !(drawing.shapes.empty() && drawing.glyphs.empty())) {
        addNotes(page.notes, {{Kind::ScannedPage, std::to_string(number)}});
        return page;
    }
    if (std::ranges::count(claimed, false) > 0) {
        addNotes(page.notes, {unread});
    }
    if (!drawing.pictures.empty() || !drawing.whole) {
        addNotes(page.notes, {{Kind::Picture}});
    }
    return page;
}

} // namespace revprobe::pdf
