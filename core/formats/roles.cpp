#include "core/formats/roles.h"

#include "core/text/offsets.h"
#include "core/text/words.h"

#include <algorithm>

namespace revprobe {

std::string plainHeader(std::string_view header) {
    std::string spaced(header);
    std::ranges::replace_if(spaced, [](char letter) { return letter == '_' || letter == '.'; }, ' ');
    const TextOffsets text(spaced);
    std::string plain;
    for (const Span word : splitWords(spaced)) {
        plain += (plain.empty() ? "" : " ") + foldCase(text.slice(word));
    }
    return plain;
}

std::span<const std::string_view> usualHeaders(Role role) {
    static const std::array<std::vector<std::string_view>, roleNames.size()> headers{{
        {"brief hospital course", "hospital course", "source note", "source text", "clinical note", "note text", "bhc",
         "source", "note", "text"},
        {"discharge instructions", "patient instructions", "patient summary", "summary text", "summary"},
        {"id", "pair id", "doc id", "document id", "note id", "hadm id"},
        {"group", "subject id", "patient id"},
        {"split"},
        {"labels"},
    }};
    return headers[static_cast<std::size_t>(role)];
}

std::optional<std::size_t> findRole(Role role, std::span<const std::string> headers, const ReadOptions& options) {
    constexpr std::size_t longestHeader = 200;
    std::vector<std::string> plain;
    for (const std::string& header : headers) {
        plain.push_back(header.size() > longestHeader ? "" : plainHeader(header));
    }
    const auto isChosen = [&](const std::string& name) {
        return std::ranges::count(options.moreSources, name, plainHeader) > 0 ||
               std::ranges::any_of(options.columns, [&](const auto& each) { return plainHeader(each.second) == name; });
    };
    const bool chosen = options.columns.contains(role);
    const std::string wanted = chosen ? plainHeader(options.columns.at(role)) : "";
    const std::array<std::string_view, 1> only{wanted};
    std::optional<std::size_t> found;
    for (const std::string_view name : chosen ? only : usualHeaders(role)) {
        for (std::size_t column = 0; column < plain.size(); ++column) {
            if (plain[column] != name || (!chosen && isChosen(plain[column]))) {
                continue;
            }
            if (found && (role <= Role::Summary || plain[*found] == name)) {
                throw Error(R"(both "%1" and "%2" could be the %3. Rename one, or choose with --%3-column)",
                            plain[*found], name, roleNames[static_cast<std::size_t>(role)]);
            }
            found = found.value_or(column);
        }
    }
    return found;
}

std::string_view stripped(std::string_view text) {
    const TextOffsets offsets(text);
    return offsets.slice(offsets.trimmed({0, offsets.size()}));
}

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

} // namespace revprobe
