#include "core/formats/table.h"

#include "core/formats/json_layouts.h"
#include "core/formats/whole_texts.h"

namespace revprobe {
namespace {

bool isEmpty(const std::string& cell) {
    return cell.find_first_not_of(" \t\r\n") == std::string::npos;
}

/// Joined files repeat their header, and the byte-order mark before it, which hides an opening quotation mark.
bool repeatsName(std::string_view cell, const std::string& name) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    if (!cell.starts_with(mark)) {
        return stripped(cell) == name;
    }
    cell = stripped(cell.substr(mark.size()));
    return cell == name || cell == '"' + name + '"';
}

} // namespace

void offerHeaders(TableOutline& outline, const std::vector<std::string>& row, bool isHeader,
                  const ReadOptions& options) {
    std::vector<std::string> filled;
    std::ranges::remove_copy_if(row, std::back_inserter(filled), isEmpty);
    if (isHeader || filled.size() > std::max<std::size_t>(1, outline.headers.size())) {
        outline.headers = std::move(filled);
    }
    if (options.onTable) {
        options.onTable(outline);
    }
}

std::optional<TableHeader> TableHeader::of(const Row& row, const ReadOptions& options) {
    TableHeader header;
    for (std::size_t role = 0; role < roleNames.size(); ++role) {
        header.columns_[role] = findRole(static_cast<Role>(role), row, options);
        if (!header.columns_[role] && (role == 0 || options.columns.contains(static_cast<Role>(role)))) {
            return std::nullopt;
        }
    }
    std::ranges::transform(row, std::back_inserter(header.names_),
                           [](const auto& name) { return std::string(stripped(name)); });
    // MIMIC's notes have both texts in one column.
    const bool wholeNotes = std::ranges::count(row, "note type", plainHeader) > 0;
    return header.columns_[1] || wholeNotes ? std::optional(header) : std::nullopt;
}

Message TableHeader::whyNone(const ReadOptions& options) {
    std::string chosen;
    for (const auto& [role, name] : options.columns) {
        chosen += (chosen.empty() ? "\"" : ", \"") + name + "\"";
    }
    return chosen.empty()
               ? Message(R"(no header names a source and a summary, such as "BHC" and "Summary". Rename the )"
                         "columns, or choose them with --source-column and --summary-column")
               : Message("no header has a source, a summary and %1", chosen);
}

const char* TableHeader::formatName(const char* otherwise) const {
    return columns_[1] ? otherwise : translatable("MIMIC discharge notes");
}

Document TableHeader::documentOf(const Row& row) const {
    if (row.size() > names_.size() && !std::all_of(row.begin() + std::ssize(names_), row.end(), isEmpty)) {
        throw Error("the row has more cells than the header. A text with the separator in it needs quotation marks");
    }
    const auto cell = [&](Role role) {
        const auto column = columns_[static_cast<std::size_t>(role)];
        return column && *column < row.size() ? row[*column] : std::string();
    };
    Document document =
        columns_[1] ? Document{{}, cell(Role::Source), cell(Role::Summary)} : cutSections(cell(Role::Source));
    document.id = stripped(cell(Role::Id));
    document.group = stripped(cell(Role::Group));
    document.split = stripped(cell(Role::Split));
    if (const std::string labels = cell(Role::Labels); !isEmpty(labels)) {
        document.labels = readNativeLabels(labels, document.summary);
    }
    nlohmann::ordered_json metadata = nlohmann::ordered_json::object();
    for (std::size_t column = 0; column < std::min(row.size(), names_.size()); ++column) {
        if (std::ranges::count(columns_, column) == 0 && !names_[column].empty() && !isEmpty(row[column])) {
            metadata[names_[column]] = row[column];
        }
    }
    document.metadata = metadata.dump();
    return document;
}

void TableHeader::read(const Row& row, std::size_t offset, Collector& collector) const {
    if (!std::ranges::all_of(row, isEmpty) && !std::ranges::equal(row, names_, repeatsName)) {
        collector.take(offset, [&] { return std::vector{documentOf(row)}; });
    }
}

} // namespace revprobe
