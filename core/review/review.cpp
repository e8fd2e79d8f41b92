#include "core/review/review.h"

#include <algorithm>

namespace revprobe {

Finding Finding::of(const Flag& flag) {
    return {.span = flag.span,
            .type = flag.type,
            .flagged = flag.span,
            .score = static_cast<float>(flag.score),
            .severity = flag.severity};
}

Finding Finding::of(const Omission& omission) {
    return {.span = omission.span,
            .type = keyOf(omission.kind),
            .flagged = omission.span,
            .severity = omission.severity,
            .inSource = true};
}

bool Finding::saysTheSame(const Finding& other) const {
    return span == other.span && verdict == other.verdict && type == other.type && comment == other.comment &&
           correction == other.correction && severity == other.severity;
}

const char* ReviewEvent::subject() const {
    if (finding) {
        return finding->inSource ? "omission" : "finding";
    }
    return tick ? "omission" : "review";
}

const Finding* Review::find(std::string_view id) const {
    for (const std::vector<Finding>* list : {&findings, &omissions}) {
        if (const auto found = std::ranges::find(*list, id, &Finding::id); found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

void Review::put(Finding finding) {
    remove(finding.id);
    std::vector<Finding>& list = finding.inSource ? omissions : findings;
    const auto place = std::ranges::upper_bound(list, std::tie(finding.span, finding.id), std::less(),
                                                [](const Finding& each) { return std::tie(each.span, each.id); });
    list.insert(place, std::move(finding));
}

void Review::remove(std::string_view id) {
    for (std::vector<Finding>* list : {&findings, &omissions}) {
        if (const auto found = std::ranges::find(*list, id, &Finding::id); found != list->end()) {
            list->erase(found);
            return;
        }
    }
}

void Review::apply(const ReviewEvent& event) {
    // A tick leaves a sign-off as it was.
    time = event.tick && signedOff() && status == event.status ? time : event.time;
    status = event.status;
    settles = event.settles;
    account = event.account;
    followed = event.followed;
    outcome = event.outcome;
    message = event.message;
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
    } else if (event.tick && event.removed) {
        ticked.erase(*event.tick);
    } else if (event.tick) {
        ticked.insert(*event.tick);
    }
}

std::vector<ReviewEvent> eventsBetween(const Review& before, const Review& after) {
    std::vector<ReviewEvent> events;
    for (const auto list : {&Review::findings, &Review::omissions}) {
        for (const Finding& finding : after.*list) {
            if (const Finding* was = before.find(finding.id); was == nullptr || !was->saysTheSame(finding)) {
                events.push_back({.finding = finding});
            }
        }
        for (const Finding& finding : before.*list) {
            if (after.find(finding.id) == nullptr) {
                events.push_back({.finding = finding, .removed = true});
            }
        }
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
    for (ReviewEvent& event : events) {
        event.followed = after.followed;
        if (event.status >= ReviewStatus::SignedOff) {
            event.outcome = after.outcome;
            event.message = after.message;
        }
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
        const auto [first, end] = numbersOf(flag.span);
        if (std::count(covered.begin() + first, covered.begin() + end, 0) > 0) {
            findings.push_back(Finding::of(flag));
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::span);
    return findings;
}

} // namespace revprobe
