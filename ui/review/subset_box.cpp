#include "ui/review/subset_box.h"

#include "core/formats/note_dates.h"
#include "ui/common/text.h"

namespace revprobe::ui {

SubsetBox::SubsetBox(const OpenProject& open) : open_(open) {
    setObjectName("queueSubset");
    setAccessibleName(tr("Ward, author, month or sample"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(25);
}

void SubsetBox::add(const QString& title, std::vector<Key> documents) {
    addItem(title);
    subsets_.push_back(std::move(documents));
}

void SubsetBox::refill(bool sameProject) {
    const QString before = sameProject ? currentText() : QString();
    if (!sameProject) {
        given_.reset();
    }
    clear();
    subsets_.clear();
    add(tr("Any date and keys"), {});
    if (given_) {
        add(given_->first, given_->second);
    }
    if (auto drawn = open_.isOpen() ? open_.project().audit().drawn() : std::vector<Key>(); !drawn.empty()) {
        add(tr("Drawn for the audit"), std::move(drawn));
    }
    std::map<std::string, std::map<std::string, std::vector<Key>>> byKey;
    std::vector<std::string> dates;
    for (const DocumentRow& row : open_.rows()) {
        dates.emplace_back();
        for (const auto& [name, value] : row.keys) {
            if (name == dateKey) {
                dates.back() = value;
            } else {
                byKey[name][value].push_back(row.key);
            }
        }
    }
    for (std::size_t row = 0; const std::string& month : monthsOfDates(dates)) {
        if (const Key key = open_.rows()[row++].key; !month.empty()) {
            byKey[dateKey][month].push_back(key);
        }
    }
    // A key with more values names letters rather than groups of them. The search finds those.
    constexpr std::size_t mostValues = 300;
    std::erase_if(byKey, [](const auto& key) { return key.second.size() > mostValues; });
    for (auto& [name, values] : byKey) {
        for (auto& [value, documents] : values) {
            add(toQString(name) + ": " + toQString(value), std::move(documents));
        }
    }
    setCurrentIndex(std::max(0, findText(before)));
    setVisible(count() > 1);
}

void SubsetBox::choose(const QString& title, std::vector<Key> documents) {
    std::ranges::sort(documents);
    given_.emplace(title, std::move(documents));
    refill(true);
    setCurrentIndex(1);
}

std::optional<std::vector<Key>> SubsetBox::chosen() const {
    return currentIndex() > 0 ? std::optional(subsets_[currentIndex()]) : std::nullopt;
}

} // namespace revprobe::ui
