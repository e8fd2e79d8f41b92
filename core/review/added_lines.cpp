#include "core/review/added_lines.h"

#include "core/review/agreement.h"

#include <algorithm>

namespace revprobe {
namespace {

struct Said {
    std::set<std::string> lines;
    bool confirmed = false;
    bool dismissed = false;
    bool writtenIn = false;
};

Said saidOn(Span place, std::span<const Review> reviews) {
    Said said;
    for (const Review& review : reviews) {
        for (const Finding& omission : review.omissions) {
            if (omission.span.overlaps(place)) {
                said.confirmed = said.confirmed || omission.verdict == Verdict::Confirmed;
                said.dismissed = said.dismissed || omission.verdict == Verdict::Dismissed;
                said.writtenIn = said.writtenIn || omission.correction == "";
                if (omission.correction && !omission.correction->empty()) {
                    said.lines.insert(*omission.correction);
                }
            }
        }
    }
    return said;
}

} // namespace

bool hasLine(std::string_view text, std::string_view line) {
    for (auto at = text.find(line); at != std::string_view::npos; at = text.find(line, at + 1)) {
        // It must start a sentence, since "take aspirin" is also in "do not take aspirin".
        const auto before = text.substr(0, at).find_last_not_of(" \t");
        if (before == std::string_view::npos ||
            std::string_view("\r\n.!?-*").find(text[before]) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

AddedLines AddedLines::of(std::span<const Review> deciding, std::span<const Review> heard) {
    AddedLines added;
    for (const Finding& place : reconcile(heard, &Review::omissions)) {
        const Said said = saidOn(place.span, deciding);
        if (said.writtenIn) {
            continue;
        }
        if (said.lines.size() == 1 && !said.dismissed) {
            added.lines.push_back(*said.lines.begin());
        } else if (saidOn(place.span, heard).confirmed) {
            ++added.missing;
        }
    }
    return added;
}

std::string AddedLines::appendedTo(std::string text) const {
    const bool endsLine = text.ends_with('\n');
    const std::string lineEnd = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::vector<std::string> wanted = lines;
    std::erase_if(wanted, [&](const std::string& line) { return hasLine(text, line); });
    if (wanted.empty()) {
        return text;
    }
    // A blank line sets them off, and the text ends as it did.
    text += endsLine ? "" : lineEnd;
    for (const std::string& line : wanted) {
        text += lineEnd + line;
    }
    return endsLine ? text + lineEnd : text;
}

std::vector<Finding> reconcileOmissions(std::span<const Review> reviews) {
    std::vector<Finding> joint = reconcile(reviews, &Review::omissions);
    for (Finding& omission : joint) {
        if (saidOn(omission.span, reviews).lines.size() > 1) {
            omission.verdict = Verdict::Open;
            omission.correction.reset();
        }
    }
    return joint;
}

} // namespace revprobe
