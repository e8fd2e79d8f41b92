#pragma once

#include "core/formats/reader.h"
#include "tests/support/support.h"

#include <zip.h>
#include <zlib.h>

/// One small file of each format that holds pairs.
namespace revprobe::test {

using Files = std::map<std::string, std::string>;

/// JSON and CSV in these tests are written with apostrophes for quotation marks.
inline std::string marked(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline std::string gzipped(const std::string& text) {
    const Scratch scratch;
    gzFile out = gzopen(scratch.path("z").c_str(), "wb");
    gzwrite(out, text.data(), text.size());
    gzclose(out);
    return readFile(scratch.path("z"));
}

inline std::string zipped(const Files& members) {
    const Scratch scratch;
    zip_t* archive = zip_open(scratch.path("z").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : members) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
    }
    zip_close(archive);
    return readFile(scratch.path("z"));
}

inline Files workbookParts(const std::string& firstSheet = "<row><c t='inlineStr'><is><t>Read me</t></is></c></row>") {
    return {{"xl/workbook.xml",
             "<workbook><sheets><sheet name='About' r:id='a'/><sheet name='Ward 7' r:id='b'/></sheets></workbook>"},
            {"xl/_rels/workbook.xml.rels",
             "<R><Relationship Id='a' Target='1.xml'/><Relationship Id='b' Target='/xl/2.xml'/></R>"},
            {"xl/sharedStrings.xml",
             "<sst><si><t>BHC</t></si><si><t>Summary</t></si><si><r><t>💊 Take </t></r><r><t>two.</t></r>"
             "<rPh><t>x</t></rPh></si></sst>"},
            {"xl/1.xml", "<worksheet><sheetData>" + firstSheet + "</sheetData></worksheet>"},
            {"xl/2.xml", "<x:worksheet><x:sheetData><x:row r='3'><x:c r='B3' t='s'><x:v>0</x:v></x:c><x:c r='D3' "
                         "t='s'><x:v>1</x:v></x:c></x:row>"
                         "<x:row r='5'><x:c r='B5' t='inlineStr'><x:is><x:t>Pain_x002C_ no fever.</x:t></x:is></x:c>"
                         "<x:c r='D5' t='s'><x:v>2</x:v></x:c></x:row></x:sheetData></x:worksheet>"}};
}

inline constexpr const char* note =
    "Name: ___\n \nBrief Hospital Course:\nPain, no fever.\n \nMedications on Admission:\nNone\n"
    "DISCHARGE INSTRUCTIONS: 💊 Take two.\n\nFollowup Instructions:\n___\n";
inline constexpr const char* both = "Text:\nPain, no fever.\n\nSummary:\n💊 Take two.";

struct Sample {
    const char* name;
    Files files; ///< "f" is read: a file, or a folder.
    bool labelled;
};

/// Each holds the same pair, in which "two" is labelled as a number.
inline std::vector<Sample> samples() {
    const std::string wholeNote = note;
    const std::string whole = both;
    const std::string label = "{'start': 7, 'end': 10, 'label': 'number_unsupported'}";
    const std::string csv = marked("BHC,Summary\n'Pain, no fever.',💊 Take two.\n");
    const auto one = [](const std::string& text) { return Files{{"f", marked(text)}}; };
    return {
        {"JSON with usual keys",
         one("{'Brief Hospital Course': 'Pain, no fever.', 'discharge_instructions': '💊 Take two.'}"), false},
        {"CSV", {{"f", csv}}, false},
        {"a space after each separator", one("id; bhc; summary\n1; Pain, no fever.; 💊 Take two."), false},
        {"gzipped twice over", {{"f", gzipped(csv.substr(0, 9)) + gzipped(csv.substr(9))}}, false},
        {"semicolons under a title",
         one("\xEF\xBB\xBF'Ward' 7\r\n\r\n bhc ;SUMMARY;\r\n;;\r\nPain, no fever.;'💊 Take two.';\r\n"), false},
        {"TSV with labels", one("note\tsummary\tlabels\nPain, no fever.\t💊 Take two.\t[" + label + "]"), true},
        {"MIMIC", one("note_id,subject_id,note_type,text\n1-DS-2,1,DS,'" + wholeNote + "'\n"), false},
        {"Discharge Me",
         one("note_id,hadm_id,discharge_instructions,brief_hospital_course\n1,2,💊 Take two.,'Pain, no fever.'"),
         false},
        {"xlsx", {{"f", zipped(workbookParts())}}, false},
        {"BioC",
         one("<collection><document><id>1</id><passage><offset>0</offset><text>" + whole +
             "</text><annotation id='N0'><location offset='40' "
             "length='3'/></annotation></passage></document></collection>"),
         true},
        {"MedTator",
         one("<?xml version='1.0'?><T><TEXT><![CDATA[### JSON Key: text\nPain, no fever.\n### JSON Key: summary\n💊 "
             "Take two.]]></TEXT>"
             "<TAGS><Doc spans='-1~-1'/><number_unsupported spans='65~68' text='two'/></TAGS></T>"),
         true},
        {"RAGTruth",
         {{"f", marked("{'id': '0', 'source_id': '9', 'response': '💊 Take two.', 'labels': [{'start': 7, 'end': 10, "
                       "'label_type': 'number_unsupported'}]}")},
          {"source_info.jsonl", marked("{'source_id': '9', 'source_info': 'Pain, no fever.'}")}},
         true},
        {"LettuceDetect", one("[{'prompt': 'Pain, no fever.', 'answer': '💊 Take two.', 'labels': [" + label + "]}]"),
         true},
        {"Label Studio, in UTF-16",
         one("[{'id': 4, 'data': {'bhc': 'Pain, no fever.', 'summary': '💊 Take two.'}, 'annotations': [{'result': "
             "[{'type': 'labels', "
             "'value': {'start': 8, 'end': 11, 'text': 'two', 'labels': ['number_unsupported']}}]}, {'was_cancelled': "
             "true}]}]"),
         true},
        {"doccano",
         one("{'text': 'Text:\\nPain, no fever.\\n\\nSummary:\\n💊 Take two.', 'label': [[40, 43, "
             "'number_unsupported']]}"),
         true},
        {"brat", {{"f/a.txt", whole}, {"f/a.ann", "T1\tnumber_unsupported 39 42\ttwo\r\n#1\tNote T1\tx\r\n"}}, true},
        {"paired files",
         {{"f/7_BHC.txt", "Pain, no fever."}, {"f/7 summary.TXT", "💊 Take two."}, {"f/._7_BHC.txt", "x"}},
         false},
        {"paired folders",
         {{"f/notes/7.txt", "Pain, no fever."},
          {"f/summaries/7.docx",
           zipped(
               {{"word/document.xml", "<w:document><w:p><w:pPr><w:tab/></w:pPr><w:r><w:t>💊 Take</w:t></w:r>"
                                      "<w:del><w:t>x</w:t></w:del><w:t> </w:t><w:t>two.</w:t></w:p></w:document>"}})}},
         false},
        {"FHIR Composition",
         one("{'resourceType': 'Bundle', 'entry': [{'resource': {'resourceType': 'Composition', 'section': [{'title': "
             "'Hospital Course', "
             "'text': {'div': '<div><p>Pain,\\n <b>no</b> fever.</p></div>'}}, {'code': {'coding': [{'code': "
             "'8653-8'}]}, "
             "'text': {'div': '<div>💊 Take two.</div>'}}]}}, {'resource': {'resourceType': 'Patient'}}]}"),
         false},
        {"FHIR DocumentReference",
         one("{'resourceType': 'DocumentReference', 'content': [{'attachment': {'data': '" +
             QByteArray(note).toBase64().toStdString() + "'}}]}"),
         false},
    };
}

inline Corpus read(const Files& files, const ReadOptions& options = {}, const Job& job = {}) {
    const Scratch scratch;
    for (const auto& [name, content] : files) {
        scratch.write(name, content);
    }
    return readPairs(scratch.path("f"), options, job);
}

} // namespace revprobe::test
