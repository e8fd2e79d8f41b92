#include "ui/dialogs/train_dialog.h"

#include "core/engine/built_in.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/examples.h"
#include "ui/common/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace revprobe::ui {

TrainDialog::TrainDialog(const MeasurementSet& measurementSet, QWidget* parent)
    : QDialog(parent), features_(new QComboBox), classifier_(new QComboBox), seed_(new QSpinBox),
      tune_(new QCheckBox(tr("Try the paper's four settings (slower)"))),
      corpus_(new QCheckBox(tr("Add the built-in corpus to my labels"))) {
    setWindowTitle(tr("Train a detector"));
    features_->setObjectName("trainFeatures");
    corpus_->setToolTip(
        tr("About 2,000 fictional pairs. They are probed once for each model, which can take an hour."));
    for (const std::string& set : featureSetNames()) {
        if (!hasSources(measurementSet, sourcesOfSet(set))) {
            continue;
        }
        features_->addItem(
            tr("%1 (%2 features)").arg(toQString(set)).arg(columnsOf(set, measurementSet.modelIdentity.shape).size()),
            toQString(set));
    }
    features_->setCurrentIndex(features_->findData(toQString(featureSetFor(measurementSet, {}))));
    if (const auto builtIn = builtInDetectorFor(measurementSet.modelIdentity);
        builtIn && !isPaperSet(measurementSet.featureSet) && hasSources(measurementSet, builtIn->sources())) {
        features_->insertItem(0, tr("Build on the built-in detector"), QString());
        features_->setCurrentIndex(0);
    }
    for (const std::string& name : classifierNames()) {
        classifier_->addItem(translated(titleOfClassifier(name)), toQString(name));
    }
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(TrainOptions().seed);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* train = buttons->addButton(tr("Train"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setSpacing(10);
    form->addRow(tr("Features"), features_);
    form->addRow(tr("Classifier"), classifier_);
    form->addRow(tr("Seed"), seed_);
    form->addRow(QString(), corpus_);
    form->addRow(QString(), tune_);
    form->addRow(noteLabel(tr("Each labelled document will be scored by a model that did not train on it.")));
    form->addRow(buttons);
    train->setDefault(true);
}

TrainOptions TrainDialog::options() const {
    return {.featureSet = features_->currentData().toString().toStdString(),
            .seed = seed_->value(),
            .tune = tune_->isChecked(),
            .withCorpus = corpus_->isChecked(),
            .classifier = classifier_->currentData().toString().toStdString()};
}

} // namespace revprobe::ui
