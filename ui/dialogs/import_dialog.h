#pragma once

#include "core/formats/reader.h"
#include "ui/jobs/background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;
class QTextBrowser;

namespace revprobe::ui {

class KeyFields;

/// Shows a file's first pairs as they would be imported, and lets the user choose a sheet, columns and sections.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// The first file is shown, and the choices hold for all.
    ImportDialog(QStringList files, QWidget* parent);

    ReadOptions options() const;

private:
    struct Preview;

    void read();
    void offerChoices(const Preview& preview);
    void present(const Preview& preview);

    QStringList files_;
    QFormLayout* form_;
    QComboBox* sheet_;
    std::map<Role, QComboBox*> columns_;
    QListWidget* moreSources_;
    QComboBox* sourceHeading_;
    QComboBox* summaryHeading_;
    QComboBox* emptyLabels_;
    QLabel* verdict_;
    QTextBrowser* pairs_;
    KeyFields* keys_;
    QCheckBox* skip_;
    QPushButton* import_ = nullptr;
    bool readable_ = false, faultless_ = false;
    Background background_;
};

} // namespace revprobe::ui
