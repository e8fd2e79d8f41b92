#include "core/formats/documents/pdf_layout.h"

#include <algorithm>
#include <numeric>

namespace revprobe::pdf {
namespace {

using Lines = std::span<const Line>;

struct Column {
    double left, right;
};

class Layout {
public:
    explicit Layout(const Page& page) : page_(page) {}

    ShownText read(Lines lines) {
        const double margin = rightMargin(lines);
        std::size_t prose = 0;
        for (std::size_t at = 0; at < lines.size(); ++at) {
            std::vector<Column> columns;
            Lines block = blockAtStart(lines.subspan(at), columns);
            const bool isProse = isInProseColumns(block, columns);
            block = isProse ? block : withoutLinesBelowTable(block, columns);
            if (block.empty() || (block.size() == 1 && !isBetweenUprights(block[0]))) {
                continue;
            }
            addParagraphs(text_, lines.subspan(prose, at - prose), margin);
            if (isProse) {
                for (const Column& column : columns) {
                    addParagraphs(text_, linesIn(block, column), column.right);
                }
            } else {
                addTable(block, columns);
            }
            prose = at + block.size();
            at = prose - 1;
        }
        addParagraphs(text_, lines.subspan(prose), margin);
        return text_.finish();
    }

private:
    double rightMargin(Lines lines) const {
        double left = page_.width;
        double right = 0;
        for (const Line& line : lines) {
            left = std::min(left, line.left());
            right = std::max(right, line.right());
        }
        return right > 0.75 * page_.width ? right : page_.width - left;
    }

    bool hasUpright(double left, double right, double y) const {
        return std::ranges::any_of(page_.rules, [&](const Box& rule) {
            return rule.height() > rule.width() && left <= rule.left && rule.right <= right && rule.top < y - 1 &&
                   y - 1 < rule.bottom;
        });
    }

    bool isBetweenUprights(const Line& line) const {
        return hasUpright(0, line.left(), line.baseline) && hasUpright(line.right(), page_.width, line.baseline);
    }

    /// Under every column, unlike the line under a word.
    bool hasRuleBetween(const Line& upper, const Line& lower, const std::vector<Column>& columns) const {
        return std::ranges::all_of(std::array{columns.front(), columns.back()}, [&](const Column& column) {
            return std::ranges::any_of(page_.rules, [&](const Box& rule) {
                return rule.top > upper.baseline && rule.bottom < lower.baseline - lower.height / 2 &&
                       rule.left <= column.left + 1 && column.right - 1 <= rule.right;
            });
        });
    }

    /// The columns that a line leaves when it is added to others.
    std::vector<Column> withLine(std::vector<Column> columns, const Line& line) const {
        std::vector<Column> own;
        for (std::size_t at = 0; at < line.words.size(); ++at) {
            const Box& box = line.words[at].box;
            const bool followsBullet = at == 1 && line.startsItem();
            if (at == 0 || hasUpright(own.back().right, box.left, line.baseline) ||
                (box.left - own.back().right > line.height && !followsBullet)) {
                own.push_back({box.left, box.right});
            }
            own.back().right = std::max(own.back().right, box.right);
        }
        columns.insert(columns.end(), own.begin(), own.end());
        std::ranges::sort(columns, {}, &Column::left);
        std::vector<Column> merged;
        for (const Column& column : columns) {
            if (merged.empty() || column.left > merged.back().right + 2) {
                merged.push_back(column);
            }
            merged.back().right = std::max(merged.back().right, column.right);
        }
        return merged;
    }

    /// The first lines, as far as the same gaps run through them. Empty if the first has no gap.
    Lines blockAtStart(Lines lines, std::vector<Column>& columns) const {
        std::size_t size = 0;
        for (; size < lines.size(); ++size) {
            const Line& line = lines[size];
            std::vector<Column> wider = withLine(columns, line);
            const bool far = size > 0 && line.baseline - lines[size - 1].baseline > 3 * line.height;
            if (far || wider.size() < std::max<std::size_t>(columns.size(), 2)) {
                break;
            }
            columns = std::move(wider);
        }
        return lines.first(size);
    }

    Lines withoutLinesBelowTable(Lines block, const std::vector<Column>& columns) const {
        while (!block.empty() && block.back().right() < columns[1].left && !isBetweenUprights(block.back())) {
            block = block.first(block.size() - 1);
        }
        return block;
    }

    static std::vector<Line> linesIn(Lines block, const Column& column) {
        std::vector<Word> words;
        for (const Line& line : block) {
            std::ranges::copy_if(line.words, std::back_inserter(words), [&](const Word& word) {
                return word.box.left >= column.left && word.box.left <= column.right;
            });
        }
        return linesOf(std::move(words));
    }

    int rulesWithin(Lines block, const std::vector<Column>& columns) const {
        int rules = 0;
        for (std::size_t at = 1; at < block.size(); ++at) {
            rules += hasRuleBetween(block[at - 1], block[at], columns) ? 1 : 0;
        }
        return rules;
    }

    /// In prose, every column has many words a line, and sentences that run on into the next.
    bool isInProseColumns(Lines block, const std::vector<Column>& columns) const {
        return block.size() >= 2 && rulesWithin(block, columns) == 0 &&
               std::ranges::all_of(columns, [&](const Column& column) {
                   const std::vector<Line> lines = linesIn(block, column);
                   std::size_t words = 0;
                   std::size_t runOn = 0;
                   for (const Line& line : lines) {
                       words += line.words.size();
                       runOn += std::islower(static_cast<unsigned char>(line.words[0].text[0])) != 0 ? 1 : 0;
                   }
                   return words >= 4 * lines.size() && 5 * runOn >= lines.size();
               });
    }

    void addTable(Lines block, const std::vector<Column>& columns) {
        // One rule may only set off the header.
        const bool ruled = rulesWithin(block, columns) >= 2;
        text_.startTable();
        for (std::size_t first = 0, end = 1; first < block.size(); first = end++) {
            const auto isSameRow = [&](std::size_t at) {
                const bool bothNamed = !linesIn(block.subspan(at, 1), columns[0]).empty() &&
                                       !linesIn(block.subspan(first, at - first), columns[0]).empty();
                return !hasRuleBetween(block[at - 1], block[at], columns) && (ruled || !bothNamed);
            };
            while (end < block.size() && isSameRow(end)) {
                ++end;
            }
            for (const Column& column : columns) {
                text_.startCell();
                addAsOneLine(text_, linesIn(block.subspan(first, end - first), column));
            }
            text_.endRow();
        }
        text_.endTable();
    }

    const Page& page_;
    TextBuilder text_;
};

} // namespace

ShownText textOfPage(std::span<const Line> lines, const Page& page) {
    return Layout(page).read(lines);
}

} // namespace revprobe::pdf
