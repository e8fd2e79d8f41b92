#include "ui/dialogs/model_chooser.h"

#include "core/engine/built_in.h"
#include "core/engine/models.h"
#include "core/evidence/feature_sets.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace revprobe::ui {
namespace {

/// Whether "automatic" would give the run's precision again, and so leave its pairs up to date.
bool isAutomatic(const ModelIdentity& modelIdentity, const Hardware& hardware) {
    return std::ranges::any_of(offerModels({}, hardware), [&](const ModelOffer& offer) {
        return offer.model->id == modelIdentity.model && nameOf(offer.precision) == modelIdentity.precision;
    });
}

} // namespace

ModelChooser::ModelChooser(Hardware hardware, const std::optional<MeasurementSet>& last, QWidget* parent)
    : QDialog(parent), hardware_(std::move(hardware)), models_(new QTreeWidget), model_(new QLineEdit),
      device_(new QComboBox), precision_(new QComboBox),
      forResearch_(new QCheckBox(tr("Also measure the paper's features, for Research (slower)"))) {
    setWindowTitle(tr("Probe with a model"));
    models_->setObjectName("models");
    models_->setAccessibleName(tr("Known models"));
    models_->setHeaderLabels({tr("Model"), tr("Download"), tr("Memory needed"), tr("Runs here"), tr("Detector")});
    models_->setRootIsDecorated(false);
    models_->setAllColumnsShowFocus(true);
    models_->setStyleSheet("QTreeView::item { padding: 4px 6px; }");
    models_->header()->setSectionResizeMode(QHeaderView::Stretch);
    model_->setObjectName("model");
    model_->setAccessibleName(tr("Model"));
    model_->setText(last ? toQString(last->modelIdentity.model) : defaultModel);
    auto* browse = new QPushButton(tr("Folder…"));
    browse->setAutoDefault(false);
    device_->addItem(tr("Automatic"), "auto");
    device_->addItem(tr("CPU"), "cpu");
    if (!hardware_.gpuMemory.empty()) {
        device_->addItem(tr("GPU (CUDA)"), "cuda");
    }
    precision_->addItem(tr("Automatic"), "auto");
    precision_->addItem(tr("float32: exact"), "float32");
    precision_->addItem(tr("bfloat16: for a GPU"), "bfloat16");
    precision_->addItem(tr("int8: fastest and smallest on a CPU"), "int8");
    if (last && !isAutomatic(last->modelIdentity, hardware_)) {
        precision_->setCurrentIndex(precision_->findData(toQString(last->modelIdentity.precision)));
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* probe = buttons->addButton(tr("Probe"), QDialogButtonBox::AcceptRole);
    QLabel* advice = noteLabel(translated(weaknessOf(shippedDetectors().back())) + "\n" +
                               tr("A gated model needs its licence accepted "
                                  "on huggingface.co, and your token in HF_TOKEN. Free memory: %1.")
                                   .arg(toQString(formatBytes(hardware_.memory))));
    advice->setWordWrap(true);

    auto* modelRow = new QHBoxLayout;
    modelRow->addWidget(model_, 1);
    modelRow->addWidget(browse);
    auto* form = new QFormLayout;
    form->addRow(tr("Hub id or folder"), modelRow);
    form->addRow(tr("Device"), device_);
    form->addRow(tr("Number format"), precision_);
    form->addRow(QString(), forResearch_);
    // Any other run has them already.
    form->setRowVisible(forResearch_, !last || last->featureSet == combinedFeatureSet);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(models_, 1);
    layout->addWidget(advice);
    layout->addLayout(form);
    layout->addWidget(buttons);
    probe->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(device_, &QComboBox::currentIndexChanged, this, &ModelChooser::listModels);
    connect(precision_, &QComboBox::currentIndexChanged, this, &ModelChooser::listModels);
    connect(models_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) {
            model_->setText(item->data(0, Qt::UserRole).toString());
        }
    });
    connect(model_, &QLineEdit::textChanged, this, [this, probe](const QString& text) {
        probe->setEnabled(!text.trimmed().isEmpty());
        markChosen();
    });
    connect(browse, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Choose a model's folder"), {}, QFileDialog::Directory,
                    [this](const QStringList& folders) { model_->setText(folders.first()); });
    });
    listModels();
    models_->setMinimumSize(fontMetrics().averageCharWidth() * 125,
                            models_->header()->sizeHint().height() +
                                models_->topLevelItemCount() * models_->sizeHintForRow(0) + 6);
    model_->setFocus();
}

ProbeOptions ModelChooser::options() const {
    const Precision precision = parsePrecision(precision_->currentData().toString().toStdString());
    return {.model = model_->text().trimmed().toStdString(),
            .featureSet = forResearch_->isChecked() ? defaultFeatureSet : "",
            .precision = precision,
            .runtime = {parseDevice(device_->currentData().toString().toStdString()), precision}};
}

void ModelChooser::listModels() {
    const QSignalBlocker quiet(models_);
    models_->clear();
    for (const ModelOffer& offer : offerModels(options().runtime, hardware_)) {
        auto* item = new QTreeWidgetItem(
            models_, {toQString(offer.model->name), translated(offer.download()), translated(offer.memory()),
                      translated(offer.verdict()),
                      shippedDetectorFor(offer.model->id) != nullptr ? tr("built in") : tr("to be trained")});
        item->setData(0, Qt::UserRole, toQString(offer.model->id));
    }
    markChosen();
}

void ModelChooser::markChosen() {
    const QSignalBlocker quiet(models_);
    const auto found = models_->model()->match(models_->model()->index(0, 0), Qt::UserRole, model_->text().trimmed(), 1,
                                               Qt::MatchExactly);
    models_->setCurrentIndex(found.value(0));
}

} // namespace revprobe::ui
