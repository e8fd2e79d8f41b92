#include "core/formats/word_writer.h"

#include "core/formats/zip_writer.h"
#include "core/text/text_blocks.h"

#include <pugixml.hpp>

#include <format>
#include <ranges>
#include <sstream>

namespace revprobe {
namespace {

constexpr const char* contentTypes = R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml" ContentType="{0}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="{0}.styles+xml"/>
<Override PartName="/word/header.xml" ContentType="{0}.header+xml"/></Types>)";

constexpr const char* defaults = R"(<w:docDefaults><w:rPrDefault><w:rPr>
<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="22"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:before="40" w:after="40"/></w:pPr></w:pPrDefault></w:docDefaults>)";

/// Lengths are in twentieths of a point.
constexpr int textWidth = 9638;
constexpr const char* page = R"(<w:sectPr><w:headerReference w:type="default" r:id="header"/>
<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134"
 w:header="567" w:footer="567" w:gutter="0"/></w:sectPr>)";

constexpr const char* relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

std::string part(const char* root, const std::string& content) {
    return std::format(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><w:{0} xmlns:r="{1}" )"
                       R"(xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">{2}</w:{0}>)",
                       root, relationships, content);
}

std::string linksTo(std::initializer_list<std::pair<const char*, const char*>> typesAndTargets) {
    std::string links = R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)";
    for (const auto& [type, target] : typesAndTargets) {
        links += std::format(R"(<Relationship Id="{0}" Type="{1}/{0}" Target="{2}"/>)", type, relationships, target);
    }
    return links + "</Relationships>";
}

std::string paragraph(std::string_view line, bool bold = false) {
    pugi::xml_document document;
    pugi::xml_node run = document.append_child("w:p").append_child("w:r");
    if (bold) {
        run.append_child("w:rPr").append_child("w:b");
    }
    for (bool first = true; const auto piece : std::views::split(line, '\t')) {
        if (!std::exchange(first, false)) {
            run.append_child("w:tab");
        }
        pugi::xml_node words = run.append_child("w:t");
        words.append_attribute("xml:space") = "preserve";
        words.text() = std::string(piece.begin(), piece.end()).c_str();
    }
    std::ostringstream xml;
    document.print(xml, "", pugi::format_raw);
    return xml.str();
}

std::string table(const TextTable& rows) {
    std::string xml = std::format(R"(<w:tbl><w:tblPr><w:tblW w:w="{}" w:type="dxa"/><w:tblBorders>)", textWidth);
    for (const char* edge : {"top", "left", "bottom", "right", "insideH", "insideV"}) {
        xml += std::format(R"(<w:{} w:val="single" w:sz="4" w:color="808080"/>)", edge);
    }
    xml += R"(</w:tblBorders><w:tblCellMar><w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/>)"
           "</w:tblCellMar></w:tblPr><w:tblGrid>";
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        xml += std::format(R"(<w:gridCol w:w="{}"/>)", textWidth / rows.front().size());
    }
    xml += "</w:tblGrid>";
    for (const std::vector<std::string>& cells : rows) {
        // A medicine's row must not be split over two pages.
        xml += "<w:tr><w:trPr><w:cantSplit/></w:trPr>";
        for (const std::string& cell : cells) {
            xml += "<w:tc>" + paragraph(cell) + "</w:tc>";
        }
        xml += "</w:tr>";
    }
    return xml + "</w:tbl>";
}

std::string bodyOf(std::string_view text) {
    const std::vector<TextBlock> blocks = blocksOf(text);
    std::string xml;
    for (const TextBlock& block : blocks) {
        const auto* rows = std::get_if<TextTable>(&block);
        xml += rows != nullptr ? table(*rows) : paragraph(std::get<std::string>(block));
    }
    // Word's documents always end with a paragraph.
    return "<w:body>" + xml + (std::holds_alternative<TextTable>(blocks.back()) ? "<w:p/>" : "") + page + "</w:body>";
}

} // namespace

void writeWord(std::string_view text, std::string_view header, std::ostream& out) {
    writeZip({{"[Content_Types].xml",
               std::format(contentTypes, "application/vnd.openxmlformats-officedocument.wordprocessingml")},
              {"_rels/.rels", linksTo({{"officeDocument", "word/document.xml"}})},
              {"word/_rels/document.xml.rels", linksTo({{"styles", "styles.xml"}, {"header", "header.xml"}})},
              {"word/document.xml", part("document", bodyOf(text))},
              {"word/styles.xml", part("styles", defaults)},
              {"word/header.xml", part("hdr", paragraph(header, true))}},
             out);
}

} // namespace revprobe
