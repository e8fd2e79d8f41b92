#include "core/formats/documents/pdf.h"

#include "core/formats/documents/converter.h"
#include "core/formats/documents/pdf_layout.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace revprobe {
namespace {

using pdf::Line;
using pdf::Page;

std::vector<Page> readPages(std::string_view bytes, const Job& job) {
    const Deadline deadline;
    auto listed =
        runConverter({"pdftotext", "-bbox", "-nodiag", "-cropbox", "-l", std::to_string(limits::pages + 1), "-", "-"},
                     bytes, deadline, job);
    if (!listed && bytes.find("/Encrypt") != std::string_view::npos) {
        throw Error("the PDF is locked with a password. Save a copy without one");
    }
    pugi::xml_document document;
    if (!listed ||
        !parseXml(document, listed->substr(std::min(listed->rfind("<body>"), listed->size())).insert(0, "<html>"))) {
        throw Error("the PDF is cut short or damaged");
    }
    const pugi::xml_node root = document.first_element_by_path("html/body/doc");
    if (root.find_node([](pugi::xml_node node) { return std::string_view(node.name()) == "word"; }).empty()) {
        throw Error(
            "the PDF has no text, only pictures, as a scan has. Export it again from the program that wrote it");
    }
    if (std::ranges::distance(root.children("page")) > limits::pages) {
        throw Error("the PDF has more than the limit of %1 pages", limits::pages);
    }
    std::vector<Page> pages;
    for (const pugi::xml_node page : root.children("page")) {
        const int number = static_cast<int>(pages.size()) + 1;
        const std::string only = std::to_string(number);
        const auto svg = runConverter(
            {"pdftocairo", "-svg", "-noshrink", "-nocenter", "-f", only, "-l", only, "-", "-"}, bytes, deadline, job);
        pages.push_back(Page::of(page, pdf::Drawing::fromSvg(svg.value_or("")), number, [&] { deadline.check(); }));
    }
    return pages;
}

/// A line's height on the page and its words, but for a "Page 2 of 3" among them.
std::pair<long, std::string> marginKey(const Line& line) {
    std::string words;
    for (bool numbering = false; const pdf::Word& word : line.words) {
        numbering = word.text == "Page" || word.text == "page" ||
                    (numbering && (word.text == "of" || word.text.find_first_not_of("0123456789/") == word.text.npos));
        words += numbering ? "" : word.text + " ";
    }
    return {std::lround(line.baseline), words};
}

/// Near the edge of the page, with a gap between it and the body.
bool isInMargin(std::span<const Line> lines, std::size_t at, const Page& page) {
    const bool atTop = lines[at].baseline < page.height / 2;
    const auto isNearEdge = [&](const Line& line) {
        return std::min(line.baseline, page.height - line.baseline) < 0.12 * page.height;
    };
    while (isNearEdge(lines[at])) {
        const std::size_t inner = atTop ? at + 1 : at - 1;
        if (inner >= lines.size() || std::abs(lines[inner].baseline - lines[at].baseline) > 1.6 * lines[at].height) {
            return true;
        }
        at = inner;
    }
    return false;
}

/// A sentence that runs on over the page stays one line.
void addPage(ShownText& all, ShownText page) {
    if (!all.text.empty() && !page.text.empty()) {
        const bool runsOn = std::string_view(".:!?").find(all.text.back()) == std::string_view::npos &&
                            std::islower(static_cast<unsigned char>(page.text.front())) != 0 &&
                            page.text.find('|') >= page.text.find('\n');
        all.text += runsOn ? ' ' : '\n';
    }
    all.text += page.text;
    addNotes(all.notes, std::move(page.notes));
}

} // namespace

bool looksLikePdf(std::string_view bytes) {
    return bytes.starts_with("%PDF-");
}

ShownText readPdf(std::string_view bytes, const Job& job) {
    return textOfPages(readPages(bytes, job));
}

ShownText textOfPages(std::vector<Page> pages) {
    std::vector<std::vector<Line>> lines;
    std::map<std::pair<long, std::string>, std::size_t> repeats;
    for (Page& page : pages) {
        const std::vector<Line>& all = lines.emplace_back(pdf::linesOf(std::move(page.words)));
        for (std::size_t line = 0; line < all.size(); ++line) {
            repeats[marginKey(all[line])] += isInMargin(all, line, page) ? 1 : 0;
        }
    }
    ShownText body;
    std::vector<ShownText> headers;
    std::vector<ShownText> footers;
    std::set<std::pair<long, std::string>> seen;
    const Deadline deadline;
    for (std::size_t at = 0; at < pages.size(); ++at) {
        deadline.check();
        std::vector<Line> own;
        for (const Line& line : lines[at]) {
            const bool running = repeats[marginKey(line)] >= std::max<std::size_t>(2, pages.size() / 2);
            const bool inMargin = isInMargin(lines[at], &line - lines[at].data(), pages[at]);
            if (running && seen.insert(marginKey(line)).second) {
                (line.baseline < pages[at].height / 2 ? headers : footers).push_back({line.text()});
            } else if (!running && !(inMargin && isPageNumber(line.text()))) {
                own.push_back(line);
            }
        }
        addNotes(body.notes, pages[at].notes);
        addPage(body, pdf::textOfPage(own, pages[at]));
    }
    return withMargins(headers, std::move(body), footers);
}

} // namespace revprobe
