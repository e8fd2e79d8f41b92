#include "ui/review/review_actions.h"

#include "ui/common/prompts.h"
#include "ui/common/severity_text.h"
#include "ui/common/text.h"
#include "ui/review/finding_card.h"
#include "ui/review/letter_bar.h"
#include "ui/review/letter_pane.h"
#include "ui/review/note_pane.h"
#include "ui/review/queue.h"
#include "ui/review/review_dialogs.h"
#include "ui/settings/reviewer.h"
#include "ui/style/icons.h"

#include <QMenu>

namespace revprobe::ui {

ReviewActions::ReviewActions(QMenu* menu, ReviewPage& page, ReviewTasks& tasks)
    : QObject(&page), menu_(menu), section_(menu), page_(page), session_(page.session()), tasks_(tasks) {
    addChange(
        "undo", tr("&Undo"), {QKeySequence("Ctrl+Z"), QKeySequence("Z")}, [this] { return session_.canUndo(); },
        [this] { session_.undo(); });
    addChange(
        "redo", tr("&Redo"), {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Y")}, [this] { return session_.canRedo(); },
        [this] { session_.redo(); });
    menu_->addSeparator();
    addDecisions();
    addSpanEdits();
    addMovement();
    section_ = menu_;
    menu_->addSeparator();
    addDocumentActions();
    menu_->addSeparator();
    addTeamActions();

    addButtons();
    connect(&page.letter(), &LetterPane::editingChanged, this, &ReviewActions::refresh);
    for (const auto signal :
         {&ReviewSession::itemsChanged, &ReviewSession::selectionChanged, &ReviewSession::statusesChanged}) {
        connect(&session_, signal, this, &ReviewActions::refresh);
    }
}

void ReviewActions::addButtons() {
    const auto button = [this](const char* name, const QString& text, const QIcon& icon = {}) {
        auto* action = menu_->findChild<QAction*>(name);
        const QString key = " (" + action->shortcut().toString(QKeySequence::NativeText) + ")";
        action->setToolTip(action->iconText() + key);
        action->setIconText(action->shortcut()[0].keyboardModifiers() == Qt::NoModifier ? text + key : text);
        action->setIcon(icon);
        action->setIconVisibleInMenu(false);
        return action;
    };
    page_.letter().card().setDecisions({button("confirm", tr("Confirm")), button("dismiss", tr("Dismiss")),
                                        button("takeSuggestion", tr("Fix")), button("writeCorrection", tr("Reword")),
                                        button("unsure", tr("Unsure")), button("elsewhere", tr("Elsewhere")),
                                        button("writeComment", tr("Comment")), button("mark", tr("Mark"))});
    page_.bar().addButtons(
        {button("checkAgain", tr("Check again"), iconOf(Icon::Again)), button("keys", tr("Keys"), iconOf(Icon::Keys)),
         button("editText", tr("Edit"), iconOf(Icon::Edit)), button("saveCorrected", tr("Save"), iconOf(Icon::Save)),
         button("signOff", tr("Sign off"), iconOf(Icon::SignOff, Qt::white))});
    reviewer_->setIcon(iconOf(Icon::Person));
    reviewer_->setIconVisibleInMenu(false);
}

QAction* ReviewActions::add(const char* name, const QString& text, const QList<QKeySequence>& keys,
                            const Condition& enabled, const std::function<void()>& run) {
    QAction* action = section_->addAction(text, this, [this, run] {
        page_.letter().card().leave();
        attempt(&page_, run);
    });
    action->setObjectName(name);
    action->setShortcuts(keys);
    actions_.emplace_back(action, enabled);
    return action;
}

QAction* ReviewActions::addChange(const char* name, const QString& text, const QList<QKeySequence>& keys,
                                  const Condition& enabled, const std::function<void()>& run) {
    QAction* action = add(name, text, keys, enabled, run);
    // A key that is held down must not decide on what nobody has seen.
    action->setAutoRepeat(false);
    return action;
}

void ReviewActions::addDecisions() {
    section_ = menu_->addMenu(tr("&Decide"));
    const auto selected = [this] { return session_.editable() && !session_.selection().span.empty(); };
    const auto onItem = [this] { return session_.editable() && session_.current() != nullptr; };
    const auto decide = [this](Verdict verdict) { return [this, verdict] { session_.decide(verdict); }; };
    addChange("confirm", tr("&Confirm: it is an error"), {{"C"}}, selected, decide(Verdict::Confirmed));
    addChange("dismiss", tr("&Dismiss: the note supports it"), {{"D"}}, onItem, decide(Verdict::Dismissed));
    addChange(
        "takeSuggestion", tr("&Fix: take the note's value, or add its line"), {{"F"}},
        [=, this] { return onItem() && session_.suggestion(); }, [this] { session_.takeSuggestion(); });
    addChange(
        "elsewhere", tr("True, from &elsewhere in the chart"), {{"E"}},
        [=, this] { return selected() && !session_.selection().source; }, decide(Verdict::Elsewhere));
    addChange("unsure", tr("&Unsure"), {{"U"}}, selected, decide(Verdict::Unsure));
    for (int key = 1; const Severity severity : allSeverities) {
        addChange("severity", tr("Severity: %1").arg(translated(titleOf(severity))),
                  {QKeySequence(QString::number(key++))}, onItem, [this, severity] {
                      session_.amend(ReviewAction::Grade,
                                     [severity](Finding& finding) { finding.severity = severity; });
                  });
    }
    addChange(
        "dismissRest", tr("Dismiss &all open flags"), {{"Shift+D"}},
        [this] { return session_.editable() && session_.openItems() > 0; }, [this] { session_.dismissOpenItems(); });
    addChange(
        "clearFinding", tr("C&lear the decision"), {{"X"}},
        [=, this] { return onItem() && !session_.current()->id.empty(); }, [this] { session_.clear(); });
}

void ReviewActions::addSpanEdits() {
    section_ = menu_->addMenu(tr("&Words"));
    const auto selected = [this] { return session_.editable() && !session_.selection().span.empty(); };
    const auto onItem = [this] { return session_.editable() && session_.current() != nullptr; };
    const auto onWords = [=] { return selected() && !onItem(); };
    addChange("mark", tr("&Mark the selected words as an error"), {{"M"}}, onWords,
              [this] { session_.decide(Verdict::Confirmed); });
    addChange(
        "chooseType", tr("Choose the &type"), {{"T"}}, [=, this] { return selected() && !session_.selection().source; },
        [this] { page_.letter().card().chooseType(); });
    addChange("writeComment", tr("Write a c&omment"), {{"O"}}, selected,
              [this] { page_.letter().card().writeComment(); });
    addChange("writeCorrection", tr("&Replace the words"), {{"R"}}, selected,
              [this] { page_.letter().card().writeCorrection(); });
    for (const auto& [text, keys, start, end] : {std::tuple{tr("Start a word earlier"), "Ctrl+Shift+Left", -1, 0},
                                                 {tr("Start a word later"), "Ctrl+Shift+Right", 1, 0},
                                                 {tr("End a word earlier"), "Ctrl+Left", 0, -1},
                                                 {tr("End a word later"), "Ctrl+Right", 0, 1}}) {
        addChange("moveEdge", text, {{keys}}, onItem, [=, this] { session_.moveEdges(start, end); });
    }
    addChange("fitEdges", tr("Move &both edges to the selection"), {{"B"}}, onWords,
              [this] { session_.fitToSelection(); });
}

void ReviewActions::addMovement() {
    section_ = menu_->addMenu(tr("&Go to"));
    const auto hasItems = [this] { return !session_.items().empty(); };
    const auto always = [] { return true; };
    add("nextFlag", tr("&Next flag"), {{"N"}}, hasItems, [this] { session_.step(1); });
    add("previousFlag", tr("&Previous flag"), {{"P"}}, hasItems, [this] { session_.step(-1); });
    add("nextSummary", tr("Next &summary"), {{"J"}, {"Ctrl+Down"}}, always, [this] { page_.queue().step(1); });
    add("previousSummary", tr("Previous s&ummary"), {{"K"}, {"Ctrl+Up"}}, always, [this] { page_.queue().step(-1); });
    add("nextPassage", tr("Next passage of the n&ote"), {{"V"}}, always, [this] { page_.note().showNextPassage(); });
    add("toMedicines", tr("The &list of medicines"), {{"L"}}, always, [this] { page_.note().focusMedicines(); });
    add("searchQueue", tr("S&earch"), {QKeySequence::Find}, always, [this] { page_.queue().focusSearch(); });
}

void ReviewActions::addDocumentActions() {
    const auto shown = [this] { return session_.editor() != nullptr; };
    const auto signedOff = [this] { return session_.editable() && session_.editor()->review().signedOff(); };
    addChange(
        "editText", tr("&Edit the summary"), {{"I"}, {"F2"}}, [this] { return session_.editable(); },
        [this] {
            if (page_.letter().editing()) {
                page_.letter().finishEditing();
            } else {
                page_.letter().edit();
            }
        });
    addChange(
        "checkAgain", tr("Check the corrected summary &again"), {{"A"}},
        [this] {
            return session_.editable() &&
                   session_.editor()->draft() != session_.editor()->result().document.content.summary;
        },
        [this] { tasks_.checkAgain(); });
    add("copyCorrected", tr("&Copy the corrected summary"), {{"Ctrl+Shift+C"}}, shown,
        [this] { tasks_.copyCorrectedText(); });
    add("saveCorrected", tr("Sa&ve the corrected summary…"), {{"Ctrl+S"}}, shown,
        [this] { tasks_.saveCorrectedText(); });
    add("savePageForAuthor", tr("Save a page &for the author…"), {{"Ctrl+Shift+S"}}, shown,
        [this] { tasks_.savePageForAuthor(); });
    // A settlement that a later sign-off has overtaken can be made again.
    addChange(
        "signOff", tr("&Sign off…"), {{"S"}},
        [=, this] {
            return session_.editable() && !session_.editor()->hasCountersigned() &&
                   (!signedOff() || (session_.editor()->settling() && session_.editor()->reviews().disputed()));
        },
        [this] { tasks_.askAndSignOff(); });
    addChange(
        "reopen", tr("Re&open"), {{"Shift+S"}},
        [=, this] { return signedOff() || (session_.editable() && session_.editor()->hasCountersigned()); },
        [this] { session_.reopen(); });
    add(
        "setKeys", tr("Date, ward and other ke&ys…"), {{"Ctrl+D"}}, [=, this] { return shown() && !busy_; },
        [this] { tasks_.askForKeys(); });
    add("history", tr("&History…"), {{"H"}}, shown, [this] { tasks_.showHistory(); });
}

void ReviewActions::addTeamActions() {
    const auto idle = [this] { return !busy_; };
    reviewer_ =
        add("reviewer", tr("Change the reviewer's &name…"), {}, [] { return true; }, [this] { tasks_.askForName(); });
    QAction* blind = add(
        "blind", tr("Hide colleagues' decisions, to review &blind"), {}, [] { return true; },
        [this] { session_.setBlind(!reviewsBlind()); });
    blind->setCheckable(true);
    blind->setChecked(reviewsBlind());
    add("merge", tr("&Merge a colleague's copy…"), {}, idle, [this] { tasks_.askAndMerge(); });
    add("agreement", tr("Agreemen&t between reviewers…"), {}, idle, [this] { tasks_.showAgreement(); });
    add("learn", tr("&Learn from reviews…"), {}, idle, [this] { tasks_.learn(); });
    menu_->addSeparator();
    add("keys", tr("List the &keys"), {{"?"}}, [] { return true; }, [this] { showKeys(); });
}

void ReviewActions::showKeys() const {
    QList<std::pair<QString, QString>> keys{{tr("Arrows"), tr("Go from word to word; with Shift, select")},
                                            {tr("Enter, Esc"), tr("Leave a field, saving it or not")}};
    for (const auto& [action, enabled] : actions_) {
        if (!action->shortcut().isEmpty()) {
            keys.append({QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                         action->text().remove('&').remove("…")});
        }
    }
    showKeyList(&page_, keys);
}

void ReviewActions::update(bool active, bool busy) {
    active_ = active;
    busy_ = busy;
    menu_->menuAction()->setVisible(active);
    refresh();
}

void ReviewActions::refresh() {
    const bool editing = page_.letter().editing();
    for (const auto& [action, enabled] : actions_) {
        const bool edits = action->objectName() == "editText";
        action->setEnabled(active_ && (editing ? edits : enabled()));
        if (edits) {
            action->setIconText(editing ? tr("Done") + " (Esc)" : tr("Edit") + " (I)");
        }
    }
    page_.letter().card().showDecisions();
    // A tool button reads "&" as a mnemonic.
    reviewer_->setIconText(QString(session_.reviewer()).replace("&", "&&"));
    reviewer_->setToolTip(plainToolTip(
        tr("You review from the account %1. Click to change the name that goes with it.").arg(accountName())));
}

} // namespace revprobe::ui
