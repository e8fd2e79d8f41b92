#pragma once

#include "ui/review/review_session.h"

#include <QSplitter>

class QLabel;
class QToolButton;

namespace revprobe::ui {

class MedicinesTable;
class SourceView;

/// The source note with the passages that bear on the selection, and the medicines, which fold away.
class NotePane : public QSplitter {
    Q_OBJECT

public:
    explicit NotePane(ReviewSession& session);

    void showNextPassage();
    void focusMedicines();
    void markHits(const QString& words);

signals:
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showDocument();
    void showMedicines(bool shown);
    void findPassages();
    void showPassages();
    /// With the title and the date of its document.
    void describePassage(const QString& what, std::size_t passage);
    void showMedicine(const MedicineRow& row);

    ReviewSession& session_;
    SourceView* source_;
    QLabel* passageNote_;
    QToolButton* fold_;
    MedicinesTable* medicines_;
    std::vector<SourcePassage> passages_;
    std::size_t passage_ = 0;
};

} // namespace revprobe::ui
