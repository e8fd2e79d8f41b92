#include "core/research/table.h"

#include "core/formats/csv_writer.h"

#include <algorithm>
#include <map>
#include <regex>

namespace revprobe {
namespace {

using Cell = Table::Cell;

std::string escapedForMarkdown(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped += std::string_view("\\`*_[]<>|&~$").find(letter) == std::string_view::npos ? "" : "\\";
        escaped += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return escaped;
}

std::string escapedForLatex(std::string_view text) {
    static const std::map<char, const char*> words{{'\\', "\\textbackslash{}"},
                                                   {'~', "\\textasciitilde{}"},
                                                   {'^', "\\textasciicircum{}"},
                                                   {'<', "\\textless{}"},
                                                   {'>', "\\textgreater{}"},
                                                   {'|', "\\textbar{}"},
                                                   {'[', "{[}"},
                                                   {'\n', " "},
                                                   {'\r', " "}};
    std::string escaped;
    for (const char letter : text) {
        escaped += std::string_view("#$%&_{}").find(letter) == std::string_view::npos ? "" : "\\";
        escaped += words.contains(letter) ? words.at(letter) : std::string(1, letter);
    }
    return escaped;
}

template <typename Has>
bool anyIn(const Table& table, std::size_t column, const Has& has) {
    return std::ranges::any_of(table.rows, [&](const std::vector<Cell>& row) { return has(row[column]); });
}

bool holdsFigures(const Table& table, std::size_t column) {
    return anyIn(table, column, [](const Cell& cell) { return cell.estimate.value.has_value(); });
}

} // namespace

std::string Table::Cell::writtenIn(const Phrasing& say) const {
    std::string all = estimate.value ? formatDecimal(*estimate.value, 3) : text;
    if (const auto& interval = estimate.interval) {
        all += " (" + say("%1 to %2", formatDecimal(interval->front(), 3), formatDecimal(interval->back(), 3)) + ")";
    }
    if (estimate.tooFewSources) {
        all += " (" + say("too few sources for an interval") + ")";
    }
    return published ? all + (all.empty() ? "[" : " [") + formatDecimal(*published, 3) + "]" : all;
}

void Table::dropEmptyColumns() {
    for (auto column = std::ssize(header) - 1; column >= 0; --column) {
        if (!anyIn(*this, column, [](const Cell& cell) { return !cell.written().empty(); })) {
            header.erase(header.begin() + column);
            std::ranges::for_each(rows, [&](std::vector<Cell>& row) { row.erase(row.begin() + column); });
        }
    }
}

void Table::writeCsv(std::ostream& out) const {
    CsvWriter csv(out);
    std::vector<std::pair<bool, bool>> extras;
    for (std::size_t column = 0; column < header.size(); ++column) {
        const auto [intervals, published] = extras.emplace_back(
            anyIn(*this, column,
                  [](const Cell& cell) { return cell.estimate.interval || cell.estimate.tooFewSources; }),
            anyIn(*this, column, [](const Cell& cell) { return cell.published.has_value(); }));
        csv.text(header[column]);
        if (intervals) {
            csv.text(header[column] + " low").text(header[column] + " high");
        }
        if (published) {
            csv.text(header[column] + " published");
        }
    }
    csv.endRow();
    for (const std::vector<Cell>& row : rows) {
        for (std::size_t column = 0; const auto& [text, estimate, published] : row) {
            estimate.value ? csv.number(static_cast<float>(*estimate.value)) : csv.text(text);
            for (std::size_t end = 0; extras[column].first && end < 2; ++end) {
                estimate.interval ? csv.number(static_cast<float>((*estimate.interval)[end])) : csv.blank();
            }
            if (extras[column++].second) {
                published ? csv.number(static_cast<float>(*published)) : csv.blank();
            }
        }
        csv.endRow();
    }
}

void Table::writeMarkdown(std::ostream& out) const {
    out << escapedForMarkdown(caption) << "\n\n|";
    for (const std::string& title : header) {
        out << ' ' << escapedForMarkdown(title) << " |";
    }
    out << "\n|";
    for (std::size_t column = 0; column < header.size(); ++column) {
        out << (holdsFigures(*this, column) ? "--:|" : "---|");
    }
    for (const std::vector<Cell>& row : rows) {
        out << "\n|";
        for (const Cell& cell : row) {
            out << ' ' << (cell.text.empty() ? cell.written() : escapedForMarkdown(cell.written())) << " |";
        }
    }
    out << '\n';
}

void Table::writeLatex(std::ostream& out) const {
    // LaTeX numbers the table itself.
    const std::string unnumbered = std::regex_replace(caption, std::regex(R"(^Table \d+\. )"), "");
    out << "% Needs the packages booktabs and adjustbox.\n\\begin{table*}\n\\centering\n"
           "\\begin{adjustbox}{max width=\\textwidth}\n\\begin{tabular}{";
    for (std::size_t column = 0; column < header.size(); ++column) {
        out << (holdsFigures(*this, column) ? 'r' : 'l');
    }
    out << "}\n\\toprule\n";
    for (std::size_t column = 0; column < header.size(); ++column) {
        out << (column > 0 ? " & " : "") << escapedForLatex(header[column]);
    }
    out << " \\\\\n\\midrule\n";
    for (const std::vector<Cell>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            out << (column > 0 ? " & " : "") << escapedForLatex(row[column].written());
        }
        out << " \\\\\n";
    }
    out << "\\bottomrule\n\\end{tabular}\n\\end{adjustbox}\n\\caption{" << escapedForLatex(unnumbered)
        << "}\n\\label{tab:" << name << "}\n\\end{table*}\n";
}

} // namespace revprobe
