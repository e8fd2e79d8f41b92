#pragma once

#include "core/workflow/review/editor.h"
#include "core/workflow/stored_explainer.h"
#include "ui/project/open_project.h"

namespace revprobe::ui {

/// One reviewer at work on the open project: the document before them, what is selected in it, and what they can undo.
/// A change is saved before it shows. One that cannot be saved throws, and leaves everything as it was.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    explicit ReviewSession(OpenProject& open, QObject* parent);

    /// As the history has it.
    const QString& reviewer() const { return reviewer_; }
    void setReviewer(const QString& name);
    void setBlind(bool blind);
    ReviewStatus statusOf(Key document) const;
    /// Without its counts.
    ReviewTally outcomeOf(Key document) const;

    /// What can be undone and redone, for a window that takes this one's place.
    struct Steps {
        std::vector<ReviewStep> undo, redo;
    };

    Steps steps() const { return {undo_, redo_}; }
    void restore(Steps steps);

    void show(std::optional<Key> document, std::optional<Key> version = {});
    /// Null without a document.
    const ReviewEditor* editor() const { return editor_ ? &*editor_ : nullptr; }
    const FlagExplainer& explainer() const { return *explainer_; }
    bool editable() const { return editor_ && !editor_->readOnly(); }

    /// The gravest first.
    const std::vector<Finding>& items() const { return items_; }
    /// Where the shown version differs from the original, each with the words that were there.
    const std::vector<Replacement>& changes() const { return changes_; }
    int openItems() const;
    /// How many more open flags the detector's own threshold would show.
    int hiddenFlags() const;
    /// Whether it is above all that the detector names.
    bool thresholdIsExtreme() const;
    ApprovedText textAfterSignOff() const;
    std::vector<Message> obstaclesToSending() const { return editor_->obstaclesToSending(open_.threshold()); }
    /// Null if the selection is not an item.
    const Finding* current() const { return current_ < 0 ? nullptr : &items_[current_]; }
    int currentIndex() const { return current_; }
    /// In the source if it is an omission.
    Anchor selection() const { return selection_; }
    void selectItem(int index);
    /// Widened to whole words.
    void selectSpan(Span span);
    /// The gravest item within these words of the summary, or else the words. Empty ones select nothing.
    void selectAround(Span span);
    /// To the next item in a direction, 1 or -1, going round at the ends.
    void step(int direction);

    /// To the next open item, if there is one.
    void goOn();

    /// On an item, goes on to the next open one. On other words, marks them.
    void decide(Verdict verdict);
    /// Changes the item, or else marks the selection, as not decided, with that change.
    void amend(ReviewAction action, const std::function<void(Finding&)>& change);
    /// What `takeSuggestion` would put in.
    std::optional<std::string> suggestion() const;
    /// Corrects a conflict with the note's value, or adds a line for an omission, and goes on.
    void takeSuggestion();
    /// By so many words each.
    void moveEdges(int start, int end);
    /// The item that the selection overlaps gets its edges.
    void fitToSelection();
    void clear();
    void dismissOpenItems();

    void signOff(const SignOff& said);
    void countersign();
    void reopen();

    void rewrite(const std::string& text);

    bool canUndo() const { return !undo_.empty(); }
    bool canRedo() const { return !redo_.empty(); }
    void undo() { takeBack(undo_, redo_, ReviewAction::Undo); }
    void redo() { takeBack(redo_, undo_, ReviewAction::Redo); }

signals:
    /// Another text is shown, or none.
    void documentChanged();
    void itemsChanged();
    void selectionChanged();
    void statusesChanged();
    /// An undo needs this one shown.
    void documentWanted(Key document);

private:
    void readStatuses();
    /// Keeps the selection if the text is the same.
    void reload(Key document, std::optional<Key> version);
    void listItems();
    void select(const Anchor& place, int index);
    void done(const ReviewStep& step);
    void showAfter(const ReviewStep& step);
    void record(ReviewAction action, const Finding& finding);
    void takeBack(std::vector<ReviewStep>& from, std::vector<ReviewStep>& to, ReviewAction action);

    OpenProject& open_;
    std::filesystem::path file_;
    QString reviewer_;
    std::map<Key, ReviewStatus> statuses_;
    std::map<Key, ReviewTally> outcomes_;
    std::optional<ReviewEditor> editor_;
    std::vector<Replacement> changes_;
    std::optional<DocumentResult> explained_; ///< What `explainer_` reads, which outlasts an editor.
    std::unique_ptr<FlagExplainer> explainer_;
    std::vector<Finding> items_;
    int current_ = -1;
    Anchor selection_;
    Key selectedVersion_ = 0;
    std::string lastItem_; ///< The id of the item that was selected last.
    std::vector<ReviewStep> undo_, redo_;
};

} // namespace revprobe::ui
