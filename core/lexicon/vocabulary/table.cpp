#include "core/formats/limits.h"
#include "core/lexicon/vocabulary/entity_types.h"
#include "core/lexicon/vocabulary/readers.h"
#include "core/lexicon/vocabulary/table_layout.h"
#include "core/text/pieces.h"

#include <utility>

namespace revprobe {
namespace {

/// What data frames and databases write for nothing. As an id it would make synonyms of unrelated terms.
bool isMissing(std::string_view cell) {
    constexpr std::array<std::string_view, 11> spellings{"",     "-",    "NA",  "N/A", "n/a", "#N/A",
                                                         "null", "NULL", "NaN", "nan", "None"};
    return std::ranges::find(spellings, cell) != spellings.end() || cell == "\\N";
}

class TableReader {
public:
    TableReader(LineReader& lines, VocabularyBuilder& builder, const Job& job)
        : lines_(lines), builder_(builder), job_(job), layout_(findLayout(lines)) {}

    void read() {
        bool belowHeader = layout_.header.empty();
        while (const auto line = lines_.next()) {
            if (!belowHeader) {
                splitCells(line->substr(line->starts_with('#') ? 1 : 0), layout_.separator, cells_);
                belowHeader = cells_ == layout_.header;
            } else if (!line->starts_with('#')) {
                splitRow(*line);
                readRow();
            }
        }
        linkParents();
    }

private:
    using enum TableLayout::Role;

    bool has(TableLayout::Role role) const { return layout_.columns[role] != TableLayout::absent; }

    std::string_view cell(TableLayout::Role role) const {
        const int column = layout_.columns[role];
        return has(role) && column < std::ssize(cells_) && !isMissing(cells_[column]) ? cells_[column]
                                                                                      : std::string_view();
    }

    /// A quoted cell may go on over lines.
    void splitRow(std::string_view line) {
        constexpr int mostLines = 100;
        const std::int64_t firstLine = lines_.lineNumber();
        std::string joined;
        auto status = splitCells(line, layout_.separator, cells_);
        while (status == DelimitedReader::Status::UnpairedQuote) {
            joined += line;
            const auto more = lines_.next();
            if (!more || lines_.lineNumber() - firstLine > mostLines) {
                lines_.fail(Message("a quote is not closed"), firstLine);
            }
            joined += ' ';
            line = *more;
            // Else a later row's opening quote would close a stray one, and the rows between would be lost.
            status = splitCells(joined + std::string(line), layout_.separator, cells_, true);
        }
        if (status == DelimitedReader::Status::TooManyCells) {
            lines_.fail(Message("the row has more than the limit of %1 cells", limits::columns), firstLine);
        }
        for (std::size_t at = layout_.header.size(); at > 0 && at < cells_.size(); ++at) {
            if (!cells_[at].empty()) {
                lines_.fail(
                    Message("the row has more cells than the header; put a cell that holds the separator in quotes"));
            }
        }
    }

    void readRow() {
        if (cell(Term).empty() || cells_ == layout_.header || plainName(cell(Obsolete)) == "true" ||
            cell(Obsolete) == "1" || cell(Obsolete) == "1.0") {
            return;
        }
        const int sense = senseOfRow();
        builder_.classify(sense, statedType());
        if (!readTreeNumbers(sense)) {
            return;
        }
        builder_.add(cell(Term), sense);
        for (std::string_view rest = cell(Synonyms); !rest.empty();) {
            builder_.add(takePiece(rest, '|'), sense);
        }
        if (has(Parents)) {
            named_.emplace(cell(Id), sense);
            named_.emplace(cell(Term), sense);
        }
        for (std::string_view rest = cell(Parents); !rest.empty();) {
            parents_.emplace_back(sense, takePiece(rest, '|'));
        }
    }

    /// Without an id, a term's rows are one concept.
    int senseOfRow() { return builder_.senseOf(cell(Id).empty() ? " " + std::string(cell(Term)) : cell(Id)); }

    EntityType statedType() {
        const auto type = cell(Type).empty() ? EntityType::None : typeOfLabel(cell(Type));
        // Without a header, the columns are more likely to be other ones.
        if (!type && layout_.header.empty()) {
            lines_.fail(Message("the second column is not a type, such as drug, disease or procedure; "
                                R"(add a header that names the columns "term", "type" and "id")"));
        }
        if (!type && !std::exchange(warnedOfType_, true)) {
            job_.warn(lines_.located(Message(R"(the type "%1" is unknown; such terms get no type)", cell(Type))));
        }
        return type.value_or(EntityType::None);
    }

    /// False if the row is only in branches of MeSH that are not medical.
    bool readTreeNumbers(int sense) {
        bool medical = cell(TreeNumbers).empty();
        for (std::string_view rest = cell(TreeNumbers); !rest.empty();) {
            const std::string_view number = takePiece(rest, rest.find(';') == rest.npos ? '|' : ';');
            if (const auto type = typeOfTreeNumber(number)) {
                medical = true;
                builder_.classify(sense, *type);
                named_.emplace(number, sense);
                parents_.emplace_back(sense, number.substr(0, number.rfind('.')));
            }
        }
        return medical;
    }

    /// A parent may have no row because the table is an extract, or because a spreadsheet made "12.0" of its id.
    void linkParents() {
        int unknown = 0;
        for (const auto& [sense, name] : parents_) {
            if (const auto parent = named_.find(name); !name.empty() && parent != named_.end()) {
                builder_.link(sense, parent->second);
            } else if (!name.empty() && has(Parents) && !has(TreeNumbers)) {
                ++unknown;
            }
        }
        if (unknown > 0) {
            job_.warn(Message("%1: parents left out because no row has that id or term: %2", lines_.file(), unknown));
        }
    }

    LineReader& lines_;
    VocabularyBuilder& builder_;
    const Job& job_;
    TableLayout layout_;
    Cells cells_;
    std::unordered_map<std::string, int> named_; ///< Senses by id, term and tree number.
    std::vector<std::pair<int, std::string>> parents_;
    bool warnedOfType_ = false;
};

} // namespace

void readTable(LineReader& lines, VocabularyBuilder& builder, const Job& job) {
    TableReader(lines, builder, job).read();
}

} // namespace revprobe
