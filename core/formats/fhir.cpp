#include "core/formats/document_pairs.h"
#include "core/formats/fhir_notes.h"
#include "core/formats/json_layouts.h"
#include "core/formats/note_sections.h"
#include "core/formats/roles.h"
#include "core/formats/sources.h"

namespace revprobe {
namespace {

using namespace fhir;
using Kind = ImportNote::Kind;

/// A Composition or a DocumentReference.
struct Note {
    const Json* resource = nullptr;
    std::string patient, encounter;
    ShownText shown;
    Message fault; ///< Why it has no text.
    bool used = false;

    std::string status() const { return textAt(*resource, "status"); }

    std::string title() const {
        const Json& type = memberOf(*resource, "type");
        const Json& codings = memberOf(type, "coding");
        for (const std::string& title :
             {textAt(*resource, "title"), textAt(*resource, "description"), textAt(type, "text"),
              codings.is_array() && !codings.empty() ? textAt(codings[0], "display") : ""}) {
            if (!title.empty()) {
                return title;
            }
        }
        return textAt(*resource, "id");
    }

    /// By its LOINC type: a discharge summary, or instructions.
    bool isLetter() const {
        return std::ranges::any_of(memberOf(memberOf(*resource, "type"), "coding"), [](const Json& coding) {
            return isAmong(textAt(coding, "code"), {"18842-5", "11490-0", "8653-8", "74213-0"});
        });
    }
};

class BundleReader {
public:
    explicit BundleReader(JsonRecord& record) : record_(record), all_{&record.object} {
        for (std::size_t next = 0; next < all_.size(); ++next) {
            const Json& resource = *all_[next];
            resources_[textAt(resource, "resourceType") + "/" + textAt(resource, "id")] = &resource;
            for (const Json& entry : memberOf(resource, "entry")) {
                all_.push_back(&memberOf(entry, "resource"));
                resources_[textAt(entry, "fullUrl")] = all_.back();
            }
        }
        resources_.erase("");
    }

    std::vector<Document> read() {
        const int withdrawn = findNotes();
        std::vector<Document> pairs;
        for (Note& note : notes_) {
            if (std::optional<Document> pair = pairOf(note)) {
                note.used = true;
                pairs.push_back(described(std::move(*pair), note));
            }
        }
        if (withdrawn > 0) {
            warn(Message("documents that were entered in error, and are left out: %1", withdrawn));
        }
        const auto unread = std::ranges::find_if(notes_, [](const Note& note) { return !note.fault.empty(); });
        if (pairs.empty() && unread != notes_.end()) {
            throw Error("a document cannot be read: %1", unread->fault);
        }
        if (pairs.empty() && (withdrawn == 0 || !notes_.empty())) {
            throw Error("no Composition or DocumentReference has a hospital course and discharge instructions");
        }
        if (const auto others = std::ranges::count(notes_, false, &Note::used); others > 0) {
            warn(Message("documents without the two sections, which were passed over: %1", others));
        }
        return pairs;
    }

private:
    void warn(const Message& warning) { record_.collector.warn(record_.offset, warning); }

    /// Gives the number of those that were entered in error.
    int findNotes() {
        int withdrawn = 0;
        for (const Json* resource : all_) {
            if (!isAmong(textAt(*resource, "resourceType"), {"Composition", "DocumentReference"})) {
                continue;
            }
            if (textAt(*resource, "status") == "entered-in-error" ||
                textAt(*resource, "docStatus") == "entered-in-error") {
                ++withdrawn;
                continue;
            }
            const Json& encounters = memberOf(memberOf(*resource, "context"), "encounter");
            const Json& encounter =
                encounters.is_array() && !encounters.empty() ? encounters[0] : memberOf(*resource, "encounter");
            Note& note = notes_.emplace_back(resource, plainReference(memberOf(*resource, "subject"), resources_),
                                             plainReference(encounter, resources_));
            try {
                note.shown = textOfNote(*resource, resources_, record_.collector.job());
            } catch (const Error& error) {
                note.fault = error.message();
            }
        }
        return withdrawn;
    }

    std::optional<Document> pairOf(const Note& note) {
        if (auto pair = pairOfSections(*note.resource)) {
            return pair;
        }
        const ReadOptions& options = record_.collector.options();
        if (hasBothSections(note.shown.text, options)) {
            return pairsOfNote(note.shown, {}, options).front();
        }
        return note.isLetter() && note.fault.empty() ? withNotesOfStay(note) : std::nullopt;
    }

    /// A letter against the other notes of its patient and its encounter.
    std::optional<Document> withNotesOfStay(const Note& letter) {
        Document pair{.summary = letter.shown.text};
        addNotes(pair.importNotes, letter.shown.notes, "summary");
        std::vector<SourceText> sources;
        for (Note& note : notes_) {
            if (letter.patient.empty() || note.patient != letter.patient || note.encounter != letter.encounter ||
                note.isLetter() || note.status() == "superseded") {
                continue;
            }
            note.used = true;
            // A title is free text, which a message must not quote.
            const std::string id = textAt(*note.resource, "id");
            addNotes(pair.importNotes, note.shown.notes, id);
            if (note.fault.empty()) {
                sources.push_back({note.title(), textAt(*note.resource, "date"), note.shown.text});
            } else {
                addNotes(pair.importNotes, {{Kind::UnreadFile, Message("%1 (%2)", id, note.fault).text()}});
            }
        }
        if (sources.empty()) {
            return std::nullopt;
        }
        setSources(pair, std::move(sources));
        return pair;
    }

    Document described(Document pair, const Note& note) const {
        pair.id = textAt(*note.resource, "id");
        pair.group = note.patient;
        Json metadata = Json::object();
        for (const char* key : {"status", "docStatus"}) {
            const std::string status = textAt(*note.resource, key);
            if (!status.empty()) {
                metadata[key] = status;
            }
            if (isAmong(status, {"superseded", "preliminary"})) {
                addNotes(pair.importNotes, {{Kind::Status, status}});
            }
        }
        pair.metadata = metadata.dump();
        if (std::ranges::any_of(memberOf(record_.object, "link"), [](const Json& link) {
                return isAmong(textAt(link, "relation"), {"next", "previous", "prev"});
            })) {
            addNotes(pair.importNotes, {{Kind::OnePage}});
        }
        return pair;
    }

    JsonRecord& record_;
    std::vector<const Json*> all_;
    Resources resources_;
    std::vector<Note> notes_;
};

} // namespace

std::vector<Document> readFhirResource(JsonRecord& record) {
    return BundleReader(record).read();
}

} // namespace revprobe
