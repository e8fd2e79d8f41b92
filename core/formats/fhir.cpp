#include "core/formats/json_layouts.h"
#include "core/formats/roles.h"
#include "core/formats/text_stream.h"
#include "core/formats/xml.h"
#include "core/text/offsets.h"

#include <openssl/evp.h>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    return object.is_object() && object.contains(key) ? object[key] : none;
}

/// By its LOINC code or its title, among the sections and theirs. Null if there is none.
const Json* findSection(const Json& parent, std::initializer_list<std::string_view> names) {
    for (const Json& section : memberOf(parent, "section")) {
        const auto isNamed = [&](const Json& name) {
            return name.is_string() && std::ranges::count(names, plainHeader(name.get<std::string>())) > 0;
        };
        if (isNamed(memberOf(section, "title")) ||
            std::ranges::any_of(memberOf(memberOf(section, "code"), "coding"),
                                [&](const Json& coding) { return isNamed(memberOf(coding, "code")); })) {
            return &section;
        }
        if (const Json* inner = findSection(section, names)) {
            return inner;
        }
    }
    return nullptr;
}

std::string narrativeOf(const Json& section) {
    const Json& xhtml = memberOf(memberOf(section, "text"), "div");
    std::string text = xhtml.is_null() ? "" : textOfXhtml(xhtml.get<std::string>());
    for (const Json& inner : memberOf(section, "section")) {
        text += (text.empty() ? "" : "\n\n") + (inner.contains("title") ? inner.value("title", "") + "\n" : "") +
                narrativeOf(inner);
    }
    return text;
}

std::optional<Document> fromComposition(const Json& composition) {
    const Json* course = findSection(composition, {"8648 8", "brief hospital course", "hospital course"});
    const Json* instructions =
        findSection(composition, {"8653 8", "74213 0", "discharge instructions", "hospital discharge instructions"});
    return course != nullptr && instructions != nullptr
               ? std::optional(Document{{}, narrativeOf(*course), narrativeOf(*instructions)})
               : std::nullopt;
}

std::string fromBase64(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\r' || letter == '\n'; });
    std::string bytes(text.size(), '\0');
    const int size =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
    const std::size_t padding = text.size() - (text.find_last_not_of('=') + 1);
    if (size < 0 || padding > 2) {
        throw Error("an attachment is not base64");
    }
    return bytes.substr(0, text.size() / 4 * 3 - padding);
}

/// Only text that the bundle holds: an attachment's address is never followed.
std::optional<Document> fromReference(const Json& reference, const Collector& collector) {
    for (const Json& content : memberOf(reference, "content")) {
        const Json& attachment = content.at("attachment");
        const std::string type = attachment.value("contentType", "text/plain");
        const bool isHtml = type.find("html") != std::string::npos;
        if (!attachment.contains("data") || !(isHtml || type.starts_with("text/plain"))) {
            continue;
        }
        const std::string text =
            TextStream(fromBase64(attachment["data"]), collector.file(), collector.job()).wholeText();
        try {
            if (!findInvalidUtf8(text)) {
                return cutSections(isHtml ? textOfXhtml(text) : text);
            }
        } catch (const Error&) {
            continue; // A patient's bundle has many other documents.
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Document> readFhirResource(JsonRecord& record) {
    std::vector<const Json*> resources{&record.object};
    std::vector<Document> pairs;
    int others = 0;
    for (std::size_t next = 0; next < resources.size(); ++next) {
        const Json& resource = *resources[next];
        for (const Json& entry : memberOf(resource, "entry")) {
            resources.push_back(&memberOf(entry, "resource"));
        }
        const Json& type = memberOf(resource, "resourceType");
        if (type != "Composition" && type != "DocumentReference") {
            continue;
        }
        if (auto pair = type == "Composition" ? fromComposition(resource) : fromReference(resource, record.collector)) {
            const Json& patient = memberOf(memberOf(resource, "subject"), "reference");
            pair->id = resource.value("id", "");
            pair->group = patient.is_string() ? patient.get<std::string>() : "";
            pairs.push_back(std::move(*pair));
        } else {
            ++others;
        }
    }
    if (pairs.empty()) {
        throw Error("no Composition or DocumentReference has a hospital course and discharge instructions");
    }
    if (others > 0) {
        record.collector.warn(record.offset,
                              Message("documents without the two sections, which were passed over: %1", others));
    }
    return pairs;
}

} // namespace revprobe
