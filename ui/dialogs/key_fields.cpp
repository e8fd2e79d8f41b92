#include "ui/dialogs/key_fields.h"

#include "ui/common/prompts.h"
#include "ui/common/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace revprobe::ui {

KeyFields::KeyFields(const PairKeys& shown) : shown_(shown) {
    std::vector<std::pair<std::string, QString>> names{{dateKey, tr("Date")},
                                                       {"ward", tr("Ward")},
                                                       {"author", tr("Author")},
                                                       {"summariser", tr("Summariser")},
                                                       {"version", tr("Its version")}};
    const auto across = static_cast<int>(names.size());
    for (const auto& [name, value] : shown) {
        if (std::ranges::none_of(names, [&](const auto& usual) { return usual.first == name; })) {
            names.emplace_back(name, toQString(name));
        }
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    for (int place = 0; const auto& [name, title] : names) {
        auto* field = fields_[name] = new QLineEdit(toQString(shown_[name]));
        field->setObjectName("key-" + toQString(name));
        field->setAccessibleName(title);
        field->setMaxLength(std::max(50, static_cast<int>(shown_[name].size())));
        field->setPlaceholderText(name == dateKey ? tr("YYYY-MM-DD") : tr("Optional"));
        grid->addWidget(noteLabel(title), place / across * 2, place % across);
        grid->addWidget(field, place / across * 2 + 1, place % across);
        ++place;
    }
}

PairKeys KeyFields::keys() const {
    PairKeys keys;
    for (const auto& [name, field] : fields_) {
        if (const QString value = field->text().trimmed(); !value.isEmpty()) {
            keys[name] = value.toStdString();
        }
    }
    return keys;
}

PairKeys KeyFields::changes() const {
    PairKeys changed;
    for (const auto& [name, field] : fields_) {
        if (std::string value = field->text().trimmed().toStdString(); value != shown_.at(name)) {
            changed[name] = std::move(value);
        }
    }
    return changed;
}

void askForKeys(QWidget* parent, const QString& title, const PairKeys& shown,
                const std::function<void(const PairKeys&)>& onChanged) {
    auto* fields = new KeyFields(shown);
    openForm(parent, title,
             {plainLabel(KeyFields::tr("The queue is filtered, and the audit is grouped, by these.")), fields},
             KeyFields::tr("Save"), [=] { onChanged(fields->changes()); });
}

} // namespace revprobe::ui
