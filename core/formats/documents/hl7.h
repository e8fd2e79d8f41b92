#pragma once

#include "core/formats/documents/shown_text.h"

namespace revprobe {

/// An HL7 version 2 message that carries a document, such as MDM^T02.
class Hl7Message {
public:
    static bool looksLikeOne(std::string_view text);
    /// The first message of a text, which may hold many.
    static std::string_view firstIn(std::string_view text);

    /// The text must outlive it. Throws an Error if it is no message.
    explicit Hl7Message(std::string_view text);

    std::string documentId() const { return identifier("TXA", 12); }
    std::string patientId() const { return identifier("PID", 3); }
    bool isCancelled() const;
    /// Its observations in their order, with the documents that they enclose.
    ShownText text(const std::function<ShownText(std::string bytes)>& readEnclosed) const;

private:
    using Segment = std::vector<std::string_view>;

    std::string_view field(std::string_view segment, std::size_t number) const;
    std::string identifier(std::string_view segment, std::size_t number) const;
    std::string unescaped(std::string_view value) const;

    /// Between fields, components and repetitions; the escape; between subcomponents.
    std::string_view marks_;
    std::vector<Segment> segments_;
};

} // namespace revprobe
