#pragma once

#include "tests/formats/samples.h"

/// Documents that use most of what their formats have.
namespace revprobe::test {

inline Files wordParts() {
    const auto link = [](const std::string& type) {
        return "<Relationship Id='" + type + "' Type='x/" + type + "' Target='" + type + ".xml'/>";
    };
    return {
        {"word/_rels/document.xml.rels",
         "<R>" + link("styles") + link("numbering") + link("header") + link("footer") + link("footnotes") +
             "<Relationship Id='far' Type='x/aFChunk' Target='file:///etc/passwd' TargetMode='External'/></R>"},
        {"word/styles.xml", "<styles><style styleId='Hint'><rPr><vanish/></rPr></style>"
                            "<style styleId='Tip'><basedOn val='Hint'/></style></styles>"},
        {"word/numbering.xml",
         "<numbering><abstractNum abstractNumId='0'><lvl ilvl='0'><start val='1'/><lvlText val='%1.'/></lvl>"
         "<lvl ilvl='1'><start val='1'/><numFmt val='lowerLetter'/><lvlText val='%2)'/></lvl></abstractNum>"
         "<num numId='1'><abstractNumId val='0'/></num></numbering>"},
        {"word/header.xml", "<hdr><p><r><t>Never shown</t></r></p></hdr>"},
        {"word/footer.xml", "<ftr><p><r><t>Ward 4</t></r></p><p><r><t>Page 1 of 2</t></r></p></ftr>"},
        {"word/footnotes.xml", "<notes><footnote id='2'><p><r><t>With food.</t></r></p></footnote></notes>"},
        {"word/document.xml",
         "<document><body>"
         "<p><pPr><numPr><numId val='1'/></numPr></pPr><r><t>Take </t></r><del><r><delText>5</delText></r></del>"
         "<ins><r><t>2</t></r></ins><r><t> mg</t><footnoteReference id='2'/></r></p>"
         "<p><pPr><numPr><ilvl val='1'/><numId val='1'/></numPr></pPr><r><t>50 </t></r>"
         "<r><fldChar fldCharType='begin'/><instrText>SYMBOL 109 \\f \"Symbol\"</instrText><fldChar "
         "fldCharType='end'/></r>"
         "<r><t>g, 10</t></r><r><rPr><strike/></rPr><t> or </t></r><r><t>20</t><sym font='Webdings' "
         "char='F021'/></r></p>"
         "<p><pPr><pStyle val='Tip'/></pPr><r><t>List the medicines.</t></r></p>"
         "<tbl><tr><tc><p><r><t>Aspirin</t></r></p></tc><tc><tcPr><vMerge "
         "val='restart'/></tcPr><p><r><t>Stop</t></r></p>"
         "<p><r><t>today</t></r></p></tc></tr>"
         "<tr><tc><p><r><t>Naproxen</t></r></p></tc><tc><tcPr><vMerge/></tcPr><p/></tc></tr>"
         "<tr><trPr><del/></trPr><tc><p><r><t>Digoxin</t></r></p></tc><tc><p><r><t>Go on</t></r></p></tc></tr></tbl>"
         "<p><r><drawing><blip/></drawing><commentReference/></r></p><altChunk id='far'/>"
         "<sectPr><headerReference type='first' id='header'/><footerReference type='default' id='footer'/></sectPr>"
         "</body></document>"}};
}

inline constexpr const char* rtfSample =
    R"({\rtf1\ansi\ansicpg1250\deff0{\fonttbl{\f0 Arial;}{\f1\fcharset2 Symbol;}{\f2\fcharset161 Arial Greek;}})"
    R"({\header Allergy: sulfa\par}{\*\generator Writer}Take 50 {\f1 m}g, 50 {\f2\'ec}g, {\f1\'b3} 38 \'e8 )"
    R"(\u8804? \uc2\u-10179??\u-9078?? {\v hint}{\strike 5}{\deleted 7}2 \{10{\super 9}\}{\footnote With food.}\par)"
    R"({\field{\*\fldinst FORMCHECKBOX {\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}} Stop )"
    R"({\field{\*\fldinst FORMDROPDOWN {\*\formfield{\fftype2\ffres1{\*\ffl right}{\*\ffl left}}}}{\fldrslt right}}\par)"
    R"(\trowd\cellx1\clvmgf\cellx2\pard\intbl Aspirin\cell Stop\cell\row)"
    R"(\trowd\cellx1\clvmrg\cellx2\pard\intbl Naproxen\cell\cell\row)"
    R"(\pard{\listtext\f1\'b7\tab}Rest{\pict\bin2 }}}\par})";

inline constexpr const char* htmlSample =
    "<html><head><title>Letter</title><style>/* x */ .old, #gone { text-decoration: line-through } "
    "@media print { p { display: none } }</style></head><body><h1>Plan</h1><p>Take&nbsp;&frac12; "
    "<span class='big old'>tablet</span> <s>5</s>2 <font face='Symbol'>m</font>g<span style='display:none'>hint</span>"
    "<br>10<sup>9</sup>, B<sub>12</sub>, 1<sup>st</sup>, ER<sup>+</sup><script>x()</script>"
    "<ol start=3><li><p>One<li>Two</ol><input type=checkbox checked> <select><option>right<option "
    "selected>left</select>"
    "<table><tr><td>Aspirin<td rowspan=2><p>Stop<p>today<tr><td>Naproxen</table><img src='http://localhost/x'>"
    "<div>a</div><div>b</div><pre>c  d</pre>";

inline constexpr const char* hl7Sample =
    "MSH|^~\\&|A|B|C|D|2030||MDM^T02|1|P|2.5\rPID|1||X1^^^H~X2\rTXA|1|DS|TX|||||||||^^d1\r"
    "OBX|1|FT|n||Hospital Course:\\.br\\A \\T\\ E, 10^9\\F\\L, 50 \\XB5\\g~\\H\\Discharge Instructions:\\N\\||||||F\r"
    "OBX|2|TX|n||Wrong patient.||||||W\rOBX|3|ED|n||^TEXT^HTML^Base64^PHA+UmVzdC48L3A+||||||F\r";

inline constexpr const char* cdaSample =
    "<ClinicalDocument xmlns='urn:hl7-org:v3'><recordTarget><patientRole><id "
    "extension='X1'/></patientRole></recordTarget>"
    "<component><structuredBody><component><section><code code='8648-8'/><title>Stay</title><text><paragraph>Gout, "
    "<content revised='delete'>left "
    "</content>knee.</paragraph><table><tbody><tr><td>Urate</td><td>9</td></tr></tbody></table>"
    "</text></section></component><component><section><title>Patient Instructions</title><text><list "
    "listType='ordered'>"
    "<item>Rest.</item></list></text></section></component><component><section><title>Allergies</title></section>"
    "</component></structuredBody></component></ClinicalDocument>";

} // namespace revprobe::test
