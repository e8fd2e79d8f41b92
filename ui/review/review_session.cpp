#include "ui/review/review_session.h"

#include "core/text/offsets.h"
#include "core/text/word_diff.h"
#include "core/workflow/review/items.h"
#include "core/workflow/review/record.h"
#include "ui/common/prompts.h"
#include "ui/settings/reviewer.h"

namespace revprobe::ui {
namespace {

/// The numbers of the words that a span overlaps.
Span wordsIn(std::span<const Span> words, Span span) {
    return {static_cast<int>(std::ranges::upper_bound(words, span.start, {}, &Span::end) - words.begin()),
            static_cast<int>(std::ranges::lower_bound(words, span.end, {}, &Span::start) - words.begin())};
}

std::vector<Replacement> changesIn(const ReviewEditor& editor) {
    const std::string& original = editor.reviews().versions().front().summary;
    const std::string& shown = editor.result().document.content.summary;
    std::vector<Replacement> changes;
    if (shown != original) {
        const TextOffsets old(original);
        const TextOffsets now(shown);
        const std::vector<Edit> edits = diffWords(original, shown);
        for (std::size_t place = 0; const Edit& back : inverted(edits)) {
            const Span gone = old.trimmed(edits[place++].span);
            if (const Span added = now.trimmed(back.span); !gone.empty() || !added.empty()) {
                changes.push_back({added, std::string(old.slice(gone))});
            }
        }
    }
    return changes;
}

} // namespace

ReviewSession::ReviewSession(OpenProject& open, QObject* parent)
    : QObject(parent), open_(open), reviewer_(reviewerName()) {
    connect(&open, &OpenProject::aboutToReset, this, [this] {
        explainer_.reset();
        editor_.reset();
    });
    connect(&open, &OpenProject::reset, this, [this] {
        if (const auto file = open_.isOpen() ? open_.project().file() : std::filesystem::path();
            std::exchange(file_, file) != file) {
            undo_.clear();
            redo_.clear();
            selectedVersion_ = 0;
        }
        attempt(qobject_cast<QWidget*>(this->parent()), [this] { readStatuses(); });
    });
    connect(&open, &OpenProject::thresholdChanged, this, &ReviewSession::listItems);
    connect(&open, &OpenProject::rowChanged, this, [this](int row) {
        if (const Key key = open_.rows()[row].key; editor_ && editor_->result().document.key == key) {
            attempt(qobject_cast<QWidget*>(this->parent()), [&] { reload(key, {}); });
        }
    });
}

void ReviewSession::readStatuses() {
    reviewer_ = reviewerName();
    statuses_.clear();
    outcomes_.clear();
    if (open_.isOpen()) {
        const Project& project = open_.project();
        reviewer_ =
            QString::fromStdString(project.reviews().nameFor(reviewer_.toStdString(), accountName().toStdString()));
        statuses_ = statusesFor(project, reviewer_.toStdString());
        outcomes_ = project.audit().outcomes();
    }
    emit statusesChanged();
}

void ReviewSession::setReviewer(const QString& name) {
    setReviewerName(name);
    undo_.clear();
    redo_.clear();
    readStatuses();
    if (editor_) {
        reload(editor_->result().document.key, {});
    }
}

void ReviewSession::setBlind(bool blind) {
    setReviewsBlind(blind);
    if (editor_) {
        reload(editor_->result().document.key, {});
    }
}

void ReviewSession::restore(Steps steps) {
    undo_ = std::move(steps.undo);
    redo_ = std::move(steps.redo);
    emit statusesChanged();
}

ReviewTally ReviewSession::outcomeOf(Key document) const {
    const auto found = outcomes_.find(document);
    return found == outcomes_.end() ? ReviewTally() : found->second;
}

ReviewStatus ReviewSession::statusOf(Key document) const {
    const auto found = statuses_.find(document);
    return found == statuses_.end() ? ReviewStatus::New : found->second;
}

void ReviewSession::show(std::optional<Key> document, std::optional<Key> version) {
    if (document) {
        reload(*document, version);
        return;
    }
    explainer_.reset();
    editor_.reset();
    selection_ = {};
    selectedVersion_ = 0;
    items_.clear();
    changes_.clear();
    current_ = -1;
    emit documentChanged();
    emit itemsChanged();
    emit selectionChanged();
}

void ReviewSession::reload(Key document, std::optional<Key> version) {
    editor_ = ReviewEditor(open_.project(), document, reviewer_.toStdString(), version,
                           {accountName().toStdString(), !reviewsBlind()});
    changes_ = changesIn(*editor_);
    const DocumentResult& result = editor_->result();
    const bool otherText = std::exchange(selectedVersion_, result.document.version) != result.document.version;
    const bool fresh = otherText || !explainer_ || explained_->scores != result.scores;
    if (fresh) {
        explainer_.reset();
        explained_ = result;
        explainer_ = explainerFor(open_.project(), open_.scorer() ? &*open_.scorer() : nullptr, *explained_);
    }
    editor_->reasonFor = [this](Span flag) { return explainer_->reasonFor(flag); };
    if (otherText) {
        selection_ = {};
        current_ = -1;
    }
    if (fresh) {
        emit documentChanged();
    }
    listItems();
    const auto open = std::ranges::find(items_, Verdict::Open, &Finding::verdict);
    if (selection_.span.empty() && open != items_.end()) {
        selectItem(static_cast<int>(open - items_.begin()));
    } else {
        emit selectionChanged();
    }
}

void ReviewSession::listItems() {
    if (!editor_) {
        return;
    }
    const std::string id = current_ < 0 ? std::string() : items_[current_].id;
    const bool wasItem = current_ >= 0;
    items_ = editor_->items(open_.threshold());
    auto same =
        std::ranges::find_if(items_, [&](const Finding& item) { return item.anchor() == selection_ && item.id == id; });
    same = same != items_.end() ? same : std::ranges::find(items_, selection_, &Finding::anchor);
    current_ = same == items_.end() ? -1 : static_cast<int>(same - items_.begin());
    emit itemsChanged();
    if (wasItem != (current_ >= 0)) {
        emit selectionChanged();
    }
}

int ReviewSession::openItems() const {
    return static_cast<int>(std::ranges::count(items_, Verdict::Open, &Finding::verdict));
}

int ReviewSession::hiddenFlags() const {
    const float usual = open_.scorer() ? open_.scorer()->detector().threshold : 1;
    return std::max(0, static_cast<int>(std::ranges::count(editor_->items(usual), Verdict::Open, &Finding::verdict)) -
                           openItems());
}

bool ReviewSession::thresholdIsExtreme() const {
    return open_.scorer() && std::ranges::all_of(open_.scorer()->detector().namedThresholds(),
                                                 [this](const auto& named) { return named.value < open_.threshold(); });
}

ApprovedText ReviewSession::textAfterSignOff() const {
    return editor_->textAfterSignOff(open_.threshold());
}

void ReviewSession::select(const Anchor& place, int index) {
    selection_ = place;
    current_ = index;
    lastItem_ = index < 0 ? lastItem_ : items_[index].id;
    emit selectionChanged();
}

void ReviewSession::selectItem(int index) {
    select(items_.at(index).anchor(), index);
}

void ReviewSession::selectSpan(Span span) {
    if (const Span words = editor_ ? wordsIn(editor_->words(), span) : Span(); !words.empty()) {
        const Span whole{editor_->words()[words.start].start, editor_->words()[words.end - 1].end};
        const auto item = std::ranges::find(items_, Anchor(whole), &Finding::anchor);
        select(whole, item == items_.end() ? -1 : static_cast<int>(item - items_.begin()));
    }
}

void ReviewSession::selectAround(Span span) {
    const auto item = std::ranges::find_if(items_, [&](const Finding& each) { return each.anchor().overlaps(span); });
    if (item != items_.end()) {
        selectItem(static_cast<int>(item - items_.begin()));
    } else if (span.empty()) {
        select({}, -1);
    } else {
        selectSpan(span);
    }
}

void ReviewSession::step(int direction) {
    if (const auto count = static_cast<int>(items_.size()); count > 0) {
        // From words that are no item, it goes to the gravest, or back to the least grave.
        const int next = current_ >= 0 ? current_ + direction : std::min(direction, 0);
        selectItem((next + count) % count);
    }
}

void ReviewSession::showAfter(const ReviewStep& step) {
    if (step.versionStands) {
        open_.updateRow(DocumentRow::load(open_.project(), step.document, open_.scorer()));
    }
    reload(step.document, {});
    statuses_[step.document] = editor_->reviews().statusFor(reviewer_.toStdString());
    outcomes_[step.document] = {.outcome = ApprovedText::of(editor_->reviews()).outcome,
                                .countersigned = !editor_->reviews().countersignatures().empty()};
    emit statusesChanged();
}

void ReviewSession::done(const ReviewStep& step) {
    undo_.push_back(step);
    redo_.clear();
    showAfter(step);
}

void ReviewSession::record(ReviewAction action, const Finding& finding) {
    const ReviewStep step = editor_->record(open_.project(), action, {finding});
    selection_ = finding.anchor();
    done(step);
}

void ReviewSession::decide(Verdict verdict) {
    const bool onItem = current_ >= 0;
    amend(ReviewAction::Decide, [verdict](Finding& finding) { finding.verdict = verdict; });
    if (onItem) {
        goOn();
    }
}

void ReviewSession::goOn() {
    for (std::size_t ahead = 1; current_ >= 0 && ahead < items_.size(); ++ahead) {
        if (const auto next = static_cast<int>((current_ + ahead) % items_.size());
            items_[next].verdict == Verdict::Open) {
            selectItem(next);
            return;
        }
    }
}

void ReviewSession::amend(ReviewAction action, const std::function<void(Finding&)>& change) {
    if (!editor_ || selection_.span.empty()) {
        return;
    }
    const Finding before = current_ >= 0 ? items_[current_] : Finding{selection_.span};
    Finding finding = before;
    change(finding);
    if (!finding.saysTheSame(before)) {
        record(current_ < 0 ? ReviewAction::Mark : action, finding);
    }
}

std::optional<std::string> ReviewSession::suggestion() const {
    return current_ < 0 ? std::nullopt : suggestionFor(items_[current_], editor_->result().comparison);
}

void ReviewSession::takeSuggestion() {
    if (const auto words = suggestion()) {
        amend(ReviewAction::Correct, [&](Finding& finding) {
            finding.correction = words;
            finding.verdict = Verdict::Confirmed;
        });
        goOn();
    }
}

void ReviewSession::moveEdges(int start, int end) {
    const std::vector<Span>& words = editor_->words();
    const Span now = wordsIn(words, selection_.span);
    if (const Span moved{now.start + start, now.end + end};
        current_ >= 0 && !selection_.source && !moved.empty() && moved.start >= 0 && moved.end <= words.size()) {
        amend(ReviewAction::Move,
              [&](Finding& finding) { finding.span = {words[moved.start].start, words[moved.end - 1].end}; });
    }
}

void ReviewSession::fitToSelection() {
    const Finding* chosen = nullptr;
    for (const Finding& item : items_) {
        if (item.anchor().overlaps(selection_) && (chosen == nullptr || (!item.id.empty() && item.id == lastItem_))) {
            chosen = &item;
        }
    }
    if (chosen != nullptr && current_ < 0) {
        Finding moved = *chosen;
        moved.span = selection_.span;
        record(ReviewAction::Move, moved);
    }
}

void ReviewSession::clear() {
    if (current_ >= 0 && !items_[current_].id.empty()) {
        done(editor_->clear(open_.project(), items_[current_]));
    }
}

void ReviewSession::dismissOpenItems() {
    std::vector<Finding> open = items_;
    std::erase_if(open, [](const Finding& item) { return item.verdict != Verdict::Open; });
    for (Finding& item : open) {
        item.verdict = Verdict::Dismissed;
    }
    done(editor_->record(open_.project(), ReviewAction::Decide, std::move(open)));
}

void ReviewSession::signOff(const SignOff& said) {
    const Scorer* scorer = open_.scorer() && !editor_->result().scores.empty() ? &*open_.scorer() : nullptr;
    std::string setting = describeSetting(scorer, open_.threshold()).text();
    if (const std::string notices = codesOf(editor_->result().checkStatus().notices()); !notices.empty()) {
        setting += " (" + notices + ")";
    }
    done(editor_->signOff(open_.project(), open_.threshold(), setting, said));
}

void ReviewSession::countersign() {
    done(editor_->countersign(open_.project()));
}

void ReviewSession::rewrite(const std::string& text) {
    if (!editor_) {
        throw DeletedDocument(file_);
    }
    done(editor_->rewrite(open_.project(), text, open_.threshold()));
}

void ReviewSession::reopen() {
    done(editor_->reopen(open_.project()));
}

void ReviewSession::takeBack(std::vector<ReviewStep>& from, std::vector<ReviewStep>& to, ReviewAction action) {
    const ReviewStep step = revert(open_.project(), from.back(), action);
    from.pop_back();
    to.push_back(step);
    emit documentWanted(step.document);
    showAfter(step);
    if (const ReviewEvent first = eventsBetween(step.before, step.after).front();
        first.finding && !step.versionStands) {
        const auto item = std::ranges::find(items_, first.finding->anchor(), &Finding::anchor);
        if (item != items_.end()) {
            selectItem(static_cast<int>(item - items_.begin()));
        } else if (!first.finding->inSource) {
            selectSpan(first.finding->span);
        }
    }
}

} // namespace revprobe::ui
