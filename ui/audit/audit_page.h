#pragma once

#include "core/audit/audit.h"
#include "ui/jobs/background.h"
#include "ui/project/open_project.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace revprobe::ui {

class FigureCard;
class Plot;

/// The Audit workspace.
class AuditPage : public QScrollArea {
    Q_OBJECT

public:
    explicit AuditPage(OpenProject& open);

    /// Null until it has been read.
    const Audit* audit() const { return audit_ ? &*audit_ : nullptr; }
    void askAndSave();

signals:
    void lettersWanted(const QString& title, const std::vector<Key>& documents);
    void presented();
    void done(const QString& report);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildCards();
    QLayout* buildChoices();
    QLayout* buildViews();
    Plot* buildPlot(const char* name);
    void read();
    void offerKeys();
    void compute();
    void offerGroups();
    void present();
    void presentRows();
    void showLetters(const QString& name, const std::vector<Key>& documents);
    void askAndDraw();

    OpenProject& open_;
    std::vector<AuditLetter> letters_;
    std::optional<Audit> audit_;
    FigureCard *confirmed_, *expected_, *sample_;
    QPushButton *draw_ = nullptr, *review_ = nullptr, *discard_ = nullptr;
    QComboBox *by_, *first_, *second_;
    QWidget *pairing_ = nullptr, *months_ = nullptr;
    QLabel *comparison_, *remarks_;
    Plot *rates_ = nullptr, *confirmedMonths_ = nullptr, *expectedMonths_ = nullptr;
    QTreeWidget* table_;
    Background background_;
};

} // namespace revprobe::ui
