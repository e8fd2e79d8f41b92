#include "ui/experiments/grid_form.h"

#include "core/detector/booster.h"
#include "core/evidence/feature_sets.h"
#include "core/nn/known_models.h"
#include "core/research/baselines/catalogue.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/experiments/own_inputs_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace revprobe::ui {
namespace {

enum Split { Holdout, Folds, Authors };
enum Baselines { None, Cheap, All, AsInFile };

QWidget* inColumns(const QList<QWidget*>& widgets, int columns, QWidget* above = nullptr) {
    auto* box = new QWidget;
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QGridLayout(box);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setVerticalSpacing(2);
    if (above != nullptr) {
        layout->addWidget(above, 0, 0, 1, columns);
    }
    for (int i = 0; i < widgets.size(); ++i) {
        layout->addWidget(widgets[i], 1 + i / columns, i % columns);
    }
    return box;
}

std::vector<std::string> setsBesideTheirMaskedForms() {
    std::vector<std::string> sets;
    for (const std::string& set : featureSetNames()) {
        if (!isPaperSet(set)) {
            sets.push_back(set);
        } else if (!isMaskedSet(set)) {
            sets.insert(sets.end(), {set, maskedSet(set)});
        }
    }
    return sets;
}

QSpinBox* spinBox(int least, int most, const QString& name) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setAccessibleName(name);
    return box;
}

} // namespace

GridForm::GridForm()
    : data_(new QListWidget), models_(new QListWidget), baselines_(new QComboBox), split_(new QComboBox),
      samplingPairs_(spinBox(1, 1'000'000, tr("Pairs for the sampling baselines"))),
      folds_(spinBox(2, 1000, tr("Folds"))), seed_(spinBox(0, INT32_MAX, tr("Seed"))),
      seeds_(spinBox(1, 1000, tr("Seeds"))), tune_(new QCheckBox(tr("Tune"))),
      ablations_(new QCheckBox(tr("Ablations"))), learning_(new QCheckBox(tr("Learning curve"))),
      transfer_(new QCheckBox(tr("Across data sets"))), controls_(new QCheckBox(tr("Controls"))),
      own_(new OwnInputsBox(grid_)) {
    seeds_->setObjectName("seeds");
    const auto boxesFor = [this](const std::vector<std::string>& names, bool classifiers) {
        QList<QWidget*> widgets;
        for (const std::string& name : names) {
            widgets << (boxes_[name] =
                            new QCheckBox(classifiers ? translated(titleOfClassifier(name)) : toQString(name)));
            widgets.last()->setObjectName(toQString(name));
        }
        return inColumns(widgets, 2);
    };
    baselines_->setObjectName("baselines");
    split_->addItems(
        {tr("The file's own, else 20% of the sources"), tr("Folds by source"), tr("The authors' (optimistic)")});
    split_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    samplingPairs_->setSpecialValueText(tr("All pairs"));
    samplingPairs_->setSuffix(tr(" pairs"));
    samplingPairs_->setToolTip(tr("The three baselines that sample take seconds to minutes for each pair."));
    tune_->setToolTip(tr("Choose among each classifier's settings, on the training side"));
    ablations_->setToolTip(tr("Leave out one group of features at a time"));
    transfer_->setToolTip(tr("Train on each data set, and test on each other one"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 6, 0);
    form->addRow(tr("Data"), buildData());
    form->addRow(tr("Models"), buildModels());
    form->addRow(tr("Features"), boxesFor(setsBesideTheirMaskedForms(), false));
    for (const auto& [name, box] : boxes_) {
        if (isMaskedSet(name)) {
            box->setToolTip(tr("The model is asked to fill in each token in turn, which is much slower."));
        }
    }
    form->addRow(QString(), own_);
    form->addRow(tr("Classifiers"), boxesFor(classifierNames(), true));
    form->addRow(tr("Baselines"), baselines_);
    form->addRow(tr("Sample on"), samplingPairs_);
    form->addRow(tr("Split"), split_);
    form->addRow(tr("Folds"), folds_);
    form->addRow(tr("Seed"), seed_);
    form->addRow(tr("Seeds"), seeds_);
    form->addRow(tr("Also"), inColumns({controls_, tune_, ablations_, learning_, transfer_}, 2));
    const auto enable = [=, this] {
        form->setRowVisible(samplingPairs_, baselines_->currentIndex() >= All);
        form->setRowVisible(folds_, split_->currentIndex() == Folds);
    };
    connect(baselines_, &QComboBox::currentIndexChanged, this, enable);
    connect(split_, &QComboBox::currentIndexChanged, this, enable);
    setGrid({.baselines = baselinesNamed("cheap")});
}

QWidget* GridForm::buildData() {
    data_->setAccessibleName(tr("Data sets"));
    data_->setFixedHeight(3 * fontMetrics().height() + 16);
    data_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    data_->setToolTip(
        tr("Double-click a set to rename it. The names MIMIC-DI and Generated-DI bring up the paper's figures."));
    connect(data_, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { grid_.data[data_->row(item)].name = item->text().toStdString(); });
    auto* add = new QPushButton(tr("Add files…"));
    connect(add, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Add data sets"), tr("Pairs (*.jsonl *.json)") + ";;" + tr("All files (*)"),
                    QFileDialog::ExistingFiles, [this](const QStringList& files) {
                        std::erase_if(grid_.data, [](const Grid::DataSet& set) { return set.files.empty(); });
                        for (const QString& file : files) {
                            // The paper's grid names its files, but cannot know where they are.
                            const auto named = std::ranges::find_if(grid_.data, [&](const Grid::DataSet& set) {
                                return set.files.size() == 1 && set.files[0].filename() == toPath(file).filename();
                            });
                            (named != grid_.data.end()
                                 ? *named
                                 : grid_.data.emplace_back(Grid::DataSet{toPath(file).stem().string()}))
                                .files = {toPath(file)};
                        }
                        showData();
                    });
    });
    auto* remove = new QPushButton(tr("Remove"));
    connect(remove, &QPushButton::clicked, this, [this] {
        grid_.data.erase(grid_.data.begin() + (data_->currentRow() < 0 ? data_->count() - 1 : data_->currentRow()));
        grid_.data = grid_.data.empty() ? Grid().data : grid_.data;
        showData();
    });
    return inColumns({add, remove}, 2, data_);
}

QWidget* GridForm::buildModels() {
    models_->setAccessibleName(tr("Models"));
    models_->setToolTip(tr("With none ticked, the model that the project was last probed with"));
    models_->setFixedHeight(10 * fontMetrics().height() + 10);
    models_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    models_->setTextElideMode(Qt::ElideLeft);
    auto* add = new QPushButton(tr("Add a model's folder…"));
    connect(add, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Choose a model's folder"), {}, QFileDialog::Directory,
                    [this](const QStringList& folders) { addModel(folders.first().toStdString()); });
    });
    return inColumns({add}, 1, models_);
}

void GridForm::showData() {
    data_->clear();
    for (const auto& [name, files] : grid_.data) {
        auto* item = new QListWidgetItem(toQString(name));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip(plainToolTip(files.empty() ? tr("The project's labelled pairs") : fromPath(files.front())));
        data_->addItem(item);
    }
    transfer_->setEnabled(grid_.data.size() > 1);
}

void GridForm::addModel(const std::string& name) {
    const KnownModel* known = findKnownModel(name);
    const QString text = toQString(known != nullptr ? known->name : name);
    qDeleteAll(models_->findItems(text, Qt::MatchExactly));
    // The ticked ones stay together, in the order of the tables.
    int place = 0;
    while (place < models_->count() && models_->item(place)->checkState() == Qt::Checked) {
        ++place;
    }
    models_->insertItem(place, text);
    models_->item(place)->setCheckState(Qt::Checked);
}

void GridForm::setGrid(const Grid& grid) {
    grid_ = grid;
    showData();
    models_->clear();
    for (const KnownModel& model : knownModels()) {
        (new QListWidgetItem(toQString(model.name), models_))->setCheckState(Qt::Unchecked);
    }
    std::ranges::for_each(grid.models, [this](const std::string& name) { addModel(name); });
    for (const auto& [name, box] : boxes_) {
        box->setChecked(std::ranges::count(grid.features, name) + std::ranges::count(grid.classifiers, name) > 0);
    }
    baselines_->clear();
    baselines_->addItems({tr("None"), tr("The five cheap ones"), tr("All eight")});
    const std::array choices{std::vector<std::string>(), baselinesNamed("cheap"), baselinesNamed("all")};
    const auto chosen = static_cast<int>(std::ranges::find(choices, grid.baselines) - choices.begin());
    if (chosen == AsInFile) {
        baselines_->addItem(tr("Those of the file"));
    }
    baselines_->setCurrentIndex(chosen);
    samplingPairs_->setValue(grid.samplingPairs.value_or(1));
    split_->setCurrentIndex(grid.authorsProtocol ? Authors : grid.folds ? Folds : Holdout);
    folds_->setValue(grid.folds.value_or(5));
    seed_->setValue(grid.seed);
    seeds_->setValue(1 + static_cast<int>(grid.moreSeeds.size()));
    controls_->setChecked(grid.controls);
    own_->present();
    tune_->setChecked(grid.tune);
    ablations_->setChecked(grid.ablations);
    learning_->setChecked(!grid.learningCurve.empty());
    transfer_->setChecked(grid.transfer);
}

Grid GridForm::grid() const {
    Grid grid = grid_;
    grid.models.clear();
    for (int row = 0; row < models_->count(); ++row) {
        if (models_->item(row)->checkState() == Qt::Checked) {
            grid.models.push_back(models_->item(row)->text().toStdString());
        }
    }
    const auto unticked = [this](const std::string& name) { return !boxes_.at(name)->isChecked(); };
    std::erase_if(grid.features = featureSetNames(), unticked);
    std::erase_if(grid.classifiers = classifierNames(), unticked);
    if (grid.features.empty() || grid.classifiers.empty()) {
        throw Error("Tick at least one feature set and one classifier.");
    }
    for (const Grid::DataSet& set : grid.data) {
        if (set.name.empty() || std::ranges::count(grid.data, set.name, &Grid::DataSet::name) > 1) {
            throw Error("Give each data set a name of its own.");
        }
    }
    if (const int chosen = baselines_->currentIndex(); chosen != AsInFile) {
        grid.baselines =
            chosen == None ? std::vector<std::string>() : baselinesNamed(chosen == Cheap ? "cheap" : "all");
    }
    grid.samplingPairs = samplingPairs_->value() > 1 ? std::optional(samplingPairs_->value()) : std::nullopt;
    grid.authorsProtocol = split_->currentIndex() == Authors;
    grid.folds = split_->currentIndex() == Folds ? std::optional(folds_->value()) : std::nullopt;
    grid.seed = seed_->value();
    std::erase(grid.moreSeeds, grid.seed);
    // A file's seeds stay, and any more are the smallest that are free.
    for (int seed = 1; std::ssize(grid.moreSeeds) < seeds_->value(); ++seed) {
        if (seed != grid.seed && std::ranges::count(grid.moreSeeds, seed) == 0) {
            grid.moreSeeds.push_back(seed);
        }
    }
    grid.moreSeeds.resize(seeds_->value() - 1);
    grid.controls = controls_->isChecked();
    grid.tune = tune_->isChecked();
    grid.ablations = ablations_->isChecked();
    grid.transfer = transfer_->isChecked() && grid.data.size() > 1;
    if (learning_->isChecked() == grid.learningCurve.empty()) {
        grid.learningCurve = learning_->isChecked() ? std::vector{0.25, 0.5, 0.75} : std::vector<double>();
    }
    return grid;
}

} // namespace revprobe::ui
