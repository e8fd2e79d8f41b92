#include "core/review/review.h"

#include <algorithm>

namespace revprobe {

Finding Finding::of(const Flag& flag) {
    return {.span = flag.span, .type = flag.type, .flagged = flag.span, .score = static_cast<float>(flag.score)};
}

bool Finding::saysTheSame(const Finding& other) const {
    return span == other.span && verdict == other.verdict && type == other.type && comment == other.comment &&
           correction == other.correction;
}

const Finding* Review::find(std::string_view id) const {
    const auto found = std::ranges::find(findings, id, &Finding::id);
    return found == findings.end() ? nullptr : &*found;
}

void Review::put(Finding finding) {
    remove(finding.id);
    const auto place = std::ranges::upper_bound(findings, std::tie(finding.span, finding.id), std::less(),
                                                [](const Finding& each) { return std::tie(each.span, each.id); });
    findings.insert(place, std::move(finding));
}

void Review::remove(std::string_view id) {
    if (const auto found = std::ranges::find(findings, id, &Finding::id); found != findings.end()) {
        findings.erase(found);
    }
}

void Review::apply(const ReviewEvent& event) {
    // A tick leaves a sign-off as it was.
    time = event.omission && signedOff() && status == event.status ? time : event.time;
    status = event.status;
    settles = event.settles;
    if (!event.detail.empty()) {
        setting = event.detail;
    }
    if (event.finding && event.removed) {
        remove(event.finding->id);
    } else if (event.finding) {
        Finding finding = *event.finding;
        finding.reviewer = event.reviewer;
        finding.time = event.time;
        put(std::move(finding));
    } else if (event.omission && event.removed) {
        ticked.erase(*event.omission);
    } else if (event.omission) {
        ticked.insert(*event.omission);
    }
}

std::vector<ReviewEvent> eventsBetween(const Review& before, const Review& after) {
    std::vector<ReviewEvent> events;
    for (const Finding& finding : after.findings) {
        if (const Finding* was = before.find(finding.id); was == nullptr || !was->saysTheSame(finding)) {
            events.push_back({.finding = finding});
        }
    }
    for (const Finding& finding : before.findings) {
        if (after.find(finding.id) == nullptr) {
            events.push_back({.finding = finding, .removed = true});
        }
    }
    std::vector<Span> toggled;
    std::ranges::set_symmetric_difference(before.ticked, after.ticked, std::back_inserter(toggled));
    for (const Span omission : toggled) {
        events.push_back({.omission = omission, .removed = before.ticked.contains(omission)});
    }
    // A sign-off is a line of its own, after whatever it decided.
    const bool signs = after.signedOff() && (!before.signedOff() || after.settles != before.settles);
    for (ReviewEvent& event : events) {
        event.status = signs ? ReviewStatus::InProgress : after.status;
        event.settles = after.settles;
    }
    if (events.empty() || signs) {
        events.push_back({.status = after.status,
                          .settles = after.settles,
                          .detail = after.signedOff() ? after.setting : std::string()});
    }
    return events;
}

std::vector<Finding> withFlags(std::vector<Finding> findings, std::span<const Flag> flags,
                               std::span<const Span> words) {
    const auto numbersOf = [&](Span span) {
        return std::pair(std::ranges::upper_bound(words, span.start, {}, &Span::end) - words.begin(),
                         std::ranges::lower_bound(words, span.end, {}, &Span::start) - words.begin());
    };
    std::vector<char> covered(words.size());
    for (const Finding& finding : findings) {
        for (const Span span : {finding.span, finding.flagged}) {
            if (const auto [first, end] = numbersOf(span); !span.empty()) {
                std::fill(covered.begin() + first, covered.begin() + end, 1);
            }
        }
    }
    for (const Flag& flag : flags) {
        if (const auto [first, end] = numbersOf(flag.span);
            std::count(covered.begin() + first, covered.begin() + end, 0) > 0) {
            findings.push_back(Finding::of(flag));
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::span);
    return findings;
}

} // namespace revprobe
