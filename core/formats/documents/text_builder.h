#pragma once

#include "core/formats/documents/shown_text.h"
#include "core/formats/documents/symbol_fonts.h"

#include <map>

namespace revprobe {

/// The formatting that changes what words say.
struct Look {
    enum class Script { Normal, Super, Sub };

    bool struck = false;
    bool hidden = false;
    Script script = Script::Normal;
    SymbolFont font = SymbolFont::None;

    bool isShown() const { return !struck && !hidden; }
};

/// Writes what a reader finds in a document, so that every format gives the same text: a line for each paragraph and
/// for each table row, whose cells stand between bars. Throws an Error past the limits on size and nesting.
class TextBuilder {
public:
    void add(std::string_view text, const Look& look = {});
    /// As a browser shows it: any white space is one space.
    void addCollapsed(std::string_view text, const Look& look = {});
    void addCheckBox(bool ticked, const Look& look);
    void addShown(ShownText part);
    /// A footnote or a text box, which must not split the words around its anchor.
    void addAfterLine(ShownText part);
    void note(ImportNote::Kind kind, std::string detail = {});

    /// A list item's bullet or number, which stands before the next words, if there are any.
    void markLine(std::string mark) { mark_ = std::move(mark); }
    void endLine();
    /// Ends the line, unless it is empty.
    void startLine();

    void startTable();
    void startCell(int columns = 1, int rows = 1);
    /// For a cell that is merged with the one above, whose words hold for this row too.
    void repeatCellAbove(int columns = 1);
    void endRow();
    void endTable();
    bool inTable() const { return !tables_.empty(); }

    ShownText finish();

private:
    struct Cell {
        std::string text;
        int columns = 1;
        int rowsBelow = 0;
    };

    struct Table {
        std::map<int, Cell> above, row; ///< By their first column.
        int column = 0;
        bool holdsTable = false;
    };

    std::string& target();
    void write(std::string_view text);
    void placeCell(Cell cell);
    void continueCellsFromAbove();

    ShownText shown_;
    std::vector<Table> tables_;
    std::string mark_;
    std::string afterLine_;
    std::size_t written_ = 0;
    bool gapLeft_ = false; ///< By struck words, so that those on both sides stay apart.
};

/// A document's text between its page headers and footers, each of which stands once. Bare page numbers are dropped.
ShownText withMargins(const std::vector<ShownText>& headers, ShownText body, const std::vector<ShownText>& footers);
bool isPageNumber(std::string_view line);

} // namespace revprobe
