#include "core/formats/documents/rtf.h"

#include "core/formats/documents/rtf_tokens.h"
#include "core/formats/documents/word_fields.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace revprobe {
namespace {

using Kind = ImportNote::Kind;

/// Where the text of a group goes. That of a shape's property is dropped, but a picture in it is noted.
enum class Place { Text, Nowhere, Property, Fonts, Instruction, Entry, Mark };
/// A stretch of text with its own lines.
enum class StoryKind { Body, Header, Footer, Footnote, TextBox };

struct Font {
    std::string name;
    int charset = 0;
};

struct Story {
    StoryKind kind = StoryKind::Body;
    TextBuilder text;
    bool paragraphInTable = false;
    bool cellOpen = false;
    std::size_t cell = 0;
    std::vector<bool> mergedAbove{false}; ///< For each cell of the row, as its definition says.
};

/// What braces save and restore.
struct Group {
    Place place = Place::Text;
    Look look;
    bool deleted = false;
    int font = -1;
    int substitutes = 1; ///< How many characters stand in for a Unicode one.
    std::shared_ptr<Story> story = std::make_shared<Story>();
    std::shared_ptr<WordField> field = std::make_shared<WordField>();
};

class RtfReader {
public:
    ShownText read(std::string_view rtf) {
        constexpr std::size_t deepest = 500;
        while (const std::optional<RtfToken> token = takeRtfToken(rtf)) {
            if (token->kind == RtfToken::Kind::Bytes) {
                const std::size_t skipped = std::min(toSkip_, token->text.size());
                toSkip_ -= skipped;
                bytes_ += token->text.substr(skipped);
                continue;
            }
            flush();
            if (token->kind == RtfToken::Kind::Control) {
                obey(token->text, token->number);
            } else if (token->kind == RtfToken::Kind::Open && outer_.size() < deepest) {
                outer_.push_back(group_);
            } else if (token->kind == RtfToken::Kind::Open || outer_.empty()) {
                break;
            } else if (closeGroup(); outer_.empty() && rtf.find('\\') == std::string_view::npos) {
                return withMargins(headers_, text().finish(), footers_);
            }
        }
        throw Error("the RTF is cut short or damaged");
    }

private:
    TextBuilder& text() const { return group_.story->text; }
    Font& font() { return fonts_[group_.font < 0 ? defaultFont_ : group_.font]; }

    SymbolFont symbolFont() {
        constexpr int symbolCharset = 2;
        const SymbolFont named = symbolFontNamed(stripped(font().name.substr(0, font().name.find(';'))));
        return named == SymbolFont::None && font().charset == symbolCharset ? SymbolFont::Other : named;
    }

    Look look() {
        Look look = group_.look;
        look.struck |= group_.deleted;
        look.font = symbolFont();
        return look;
    }

    /// RTF does not mark where a table or a cell starts, only that a paragraph is in one.
    TextBuilder& placedText() {
        Story& story = *group_.story;
        if (story.paragraphInTable && !story.cellOpen) {
            if (!story.text.inTable()) {
                story.text.startTable();
            }
            if (story.cell < story.mergedAbove.size() && story.mergedAbove[story.cell]) {
                story.text.repeatCellAbove();
            } else {
                story.text.startCell();
            }
            story.cellOpen = true;
        } else if (!story.paragraphInTable && story.cell == 0 && !story.cellOpen) {
            story.text.endTable();
        }
        return story.text;
    }

    void put(const std::string& characters) {
        if (group_.place == Place::Text) {
            placedText().add(characters, look());
        } else if (group_.place == Place::Instruction) {
            group_.field->instruction += characters;
        } else if (group_.place == Place::Entry && !group_.field->entries.empty()) {
            group_.field->entries.back() += characters;
        } else if (group_.place == Place::Mark) {
            mark_ += symbolFont() == SymbolFont::None ? characters : "•";
        }
    }

    void flush() {
        constexpr std::size_t longestName = 100;
        const std::string bytes = std::exchange(bytes_, {});
        if (bytes.empty() || group_.place == Place::Nowhere) {
            return;
        }
        if (group_.place == Place::Fonts) {
            font().name = (font().name + decodeCodePage(bytes, latin1)).substr(0, longestName);
        } else if (symbolFont() != SymbolFont::None) {
            put(decodeCodePage(bytes, latin1));
        } else if (const int own = codePageOfCharset(font().charset); own != 0) {
            put(decodeCodePage(bytes, own));
        } else {
            // RTF that was kept in a database or a cell has often become UTF-8.
            put(findInvalidUtf8(bytes) ? decodeCodePage(bytes, codePage_) : bytes);
        }
    }

    void putUnicode(int number) {
        const auto unit = static_cast<char16_t>(number);
        toSkip_ = group_.substitutes;
        units_.append(unit);
        if (!U16_IS_LEAD(unit)) {
            std::string characters;
            put(std::exchange(units_, {}).toUTF8String(characters));
        }
    }

    void closeGroup() {
        const Group closed = std::exchange(group_, outer_.back());
        outer_.pop_back();
        toSkip_ = 0;
        if (closed.place == Place::Mark && group_.place != Place::Mark) {
            const std::string mark(stripped(std::exchange(mark_, {})));
            placedText().markLine(mark.find_first_of(".)0123456789") == std::string::npos && !mark.empty() ? "-"
                                                                                                           : mark);
        } else if (closed.place == Place::Instruction && group_.place == Place::Text) {
            fieldShown_ = group_.field->addTo(placedText(), look());
        }
        if (closed.story == group_.story) {
            return;
        }
        ShownText part = closed.story->text.finish();
        if (closed.story->kind == StoryKind::Header || closed.story->kind == StoryKind::Footer) {
            (closed.story->kind == StoryKind::Header ? headers_ : footers_).push_back(std::move(part));
            return;
        }
        if (closed.story->kind == StoryKind::Footnote && look().isShown()) {
            const std::string mark = "[" + std::to_string(++footnotes_) + "]";
            part.text.insert(0, mark + " ");
            placedText().add(" " + mark);
        }
        text().addAfterLine(std::move(part));
    }

    void startStory(StoryKind kind) {
        group_.story = std::make_shared<Story>(kind);
        group_.look.script = Look::Script::Normal;
    }

    // Those of these that give a result give false for a control word of another kind.

    bool setPlace(std::string_view word) {
        if (isAmong(word, {"header", "headerl", "headerr", "headerf"})) {
            startStory(StoryKind::Header);
        } else if (isAmong(word, {"footer", "footerl", "footerr", "footerf"})) {
            startStory(StoryKind::Footer);
        } else if (isAmong(word, {"footnote", "shptxt", "dptxbxtext"})) {
            startStory(word == "footnote" ? StoryKind::Footnote : StoryKind::TextBox);
        } else if (word == "fonttbl") {
            group_.place = Place::Fonts;
        } else if (word == "listtext" || word == "pntext") {
            group_.place = Place::Mark;
        } else if (word == "fldinst") {
            group_.place = Place::Instruction;
        } else if (word == "ffl") {
            group_.place = Place::Entry;
            group_.field->entries.emplace_back();
        } else if (word == "pict" || word == "annotation" || word == "objdata") {
            text().note(word == "annotation" ? Kind::Comments : Kind::Picture);
            group_.place = Place::Nowhere;
        } else if (isAmong(word, {"colortbl", "stylesheet", "info", "nonshppict", "nonesttables", "shprslt", "sn", "xe",
                                  "tc", "pntxta", "pntxtb", "listtable", "listoverridetable", "revtbl", "filetbl"}) ||
                   (word == "fldrslt" && fieldShown_)) {
            group_.place = Place::Nowhere;
        } else if (word == "sv") {
            group_.place = Place::Property;
        } else {
            return isAmong(word, {"shpinst", "shppict", "formfield", "do", "nesttableprops", "moMath"});
        }
        return true;
    }

    bool setLook(std::string_view word, int number) {
        if (word == "plain") {
            group_.look = {};
            group_.deleted = false;
            group_.font = -1;
        } else if (word == "f") {
            group_.font = number;
        } else if (word == "strike" || word == "striked") {
            group_.look.struck = number != 0;
        } else if (word == "deleted") {
            group_.deleted = number != 0;
        } else if (word == "v") {
            group_.look.hidden = number != 0;
        } else if (word == "super" || (word == "up" && number > 2)) {
            group_.look.script = number != 0 ? Look::Script::Super : Look::Script::Normal;
        } else if (word == "sub") {
            group_.look.script = number != 0 ? Look::Script::Sub : Look::Script::Normal;
        } else if (word == "nosupersub" || word == "up") {
            group_.look.script = Look::Script::Normal;
        } else {
            return false;
        }
        return true;
    }

    void setLayout(std::string_view word) {
        Story& story = *group_.story;
        if (isAmong(word, {"par", "line", "nestrow"})) {
            placedText().markLine({});
            if (look().isShown()) {
                text().endLine();
            } else {
                text().startLine();
            }
        } else if (isAmong(word, {"sect", "page", "column"})) {
            text().startLine();
        } else if (word == "pard" || word == "intbl") {
            story.paragraphInTable = word == "intbl";
        } else if (word == "trowd") {
            story.mergedAbove = {false};
        } else if (word == "clvmrg") {
            story.mergedAbove.back() = true;
        } else if (word == "cellx") {
            story.mergedAbove.push_back(false);
        } else if (word == "cell") {
            story.paragraphInTable = true;
            placedText();
            story.cellOpen = false;
            ++story.cell;
        } else if (word == "row") {
            text().endRow();
            story.cellOpen = false;
            story.cell = 0;
        }
    }

    bool setValue(std::string_view word, int number) {
        // A form field that nobody has changed has this result.
        constexpr int unchanged = 25;
        if (word == "ansicpg" && number > 0) {
            codePage_ = number;
        } else if (word == "deff") {
            defaultFont_ = number;
        } else if (word == "fcharset") {
            font().charset = number;
        } else if (word == "uc") {
            group_.substitutes = std::max(number, 0);
        } else if (word == "field") {
            group_.field = std::make_shared<WordField>();
            fieldShown_ = false;
            fieldChanged_ = false;
        } else if ((word == "ffres" && number != unchanged) || (word == "ffdefres" && !fieldChanged_)) {
            group_.field->choice = number;
            fieldChanged_ = word == "ffres";
        } else if (word == "mmath") {
            text().note(Kind::Equation);
        } else {
            return false;
        }
        return true;
    }

    void obey(const std::string& word, std::optional<int> given) {
        static const std::map<std::string_view, const char*> signs{
            {"tab", "\t"},      {"~", " "},         {"_", "-"},          {"emdash", "—"},
            {"endash", "–"},    {"bullet", "•"},    {"lquote", "‘"},     {"rquote", "’"},
            {"ldblquote", "“"}, {"rdblquote", "”"}, {"mden", "/"},       {"emspace", " "},
            {"enspace", " "},   {"qmspace", " "},   {"nestcell", " | "}, {"msup", "^"}};
        const int number = given.value_or(1);
        const bool optional = std::exchange(optional_, word == "*");
        toSkip_ = 0;
        if (group_.place == Place::Nowhere || setPlace(word)) {
            return;
        }
        if (optional) {
            group_.place = Place::Nowhere;
        } else if (word == "u") {
            putUnicode(number);
        } else if (const auto sign = signs.find(word); sign != signs.end()) {
            put(sign->second);
        } else if (!setLook(word, number) && !setValue(word, number) && group_.place == Place::Text) {
            setLayout(word);
        }
    }

    Group group_;
    std::vector<Group> outer_;
    std::map<int, Font> fonts_;
    int defaultFont_ = 0;
    int codePage_ = 1252;
    std::string bytes_;
    icu::UnicodeString units_;
    std::size_t toSkip_ = 0;
    bool optional_ = false; ///< After "\*", a group of an unknown kind is passed over.
    bool fieldShown_ = false;
    bool fieldChanged_ = false;
    std::string mark_;
    std::vector<ShownText> headers_, footers_;
    int footnotes_ = 0;
};

} // namespace

bool looksLikeRtf(std::string_view bytes) {
    return bytes.substr(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size())).starts_with("{\\rtf");
}

ShownText readRtf(std::string_view rtf) {
    return RtfReader().read(rtf);
}

} // namespace revprobe
