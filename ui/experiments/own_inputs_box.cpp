#include "ui/experiments/own_inputs_box.h"

#include "core/evidence/catalogue.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QMenu>

namespace revprobe::ui {

OwnInputsBox::OwnInputsBox(Grid& grid) : grid_(grid), files_(new QPushButton), groups_(new QPushButton) {
    files_->setObjectName("ownFiles");
    groups_->setObjectName("groups");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QPushButton* button : {files_, groups_}) {
        button->setMenu(new QMenu(button));
        layout->addWidget(button);
    }
    addFileChoice(tr("Another system's predictions…"), [this](const std::filesystem::path& file) {
        std::erase_if(grid_.predictions, [&](const Grid::DataSet& each) { return each.name == file.stem(); });
        grid_.predictions.push_back({file.stem().string(), {file}});
    });
    addFileChoice(tr("Your own features…"), [this](const std::filesystem::path& file) { grid_.extraFeatures = file; });
    addFileChoice(tr("scispaCy's entities…"), [this](const std::filesystem::path& file) { grid_.entities = file; });
    files_->menu()->addAction(tr("Remove all"), this, [this] {
        grid_.predictions.clear();
        grid_.extraFeatures.clear();
        grid_.entities.clear();
        present();
    });
    for (const std::string& key : featureGroupKeys()) {
        QAction* action = groups_->menu()->addAction(translated(titleOf(findFeatureGroup(key).value())));
        action->setData(toQString(key));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, key](bool ticked) {
            std::erase(grid_.groups, key);
            if (ticked) {
                grid_.groups.push_back(key);
            }
            present();
        });
    }
}

void OwnInputsBox::addFileChoice(const QString& title, const std::function<void(const std::filesystem::path&)>& take) {
    files_->menu()->addAction(title, this, [=, this] {
        chooseFiles(this, title, {}, QFileDialog::ExistingFile, [=, this](const QStringList& files) {
            take(toPath(files.first()));
            present();
        });
    });
}

void OwnInputsBox::present() {
    QStringList files{fromPath(grid_.extraFeatures), fromPath(grid_.entities)};
    for (const Grid::DataSet& system : grid_.predictions) {
        files << fromPath(system.files.front());
    }
    files.removeAll("");
    files_->setText(tr("Own files: %1").arg(files.size()));
    files_->setToolTip(plainToolTip(files.join('\n')));
    groups_->setText(grid_.groups.empty() ? tr("All groups") : tr("Groups: %1").arg(grid_.groups.size()));
    for (QAction* action : groups_->menu()->actions()) {
        action->setChecked(std::ranges::count(grid_.groups, action->data().toString().toStdString()) > 0);
    }
}

} // namespace revprobe::ui
