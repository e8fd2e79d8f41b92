#pragma once

#include "core/formats/reader.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/export/export.h"
#include "core/workflow/probe.h"
#include "core/workflow/training/train.h"
#include "ui/jobs/worker.h"
#include "ui/project/open_project.h"

#include <QTimer>

namespace revprobe::ui {

/// Runs the use cases in the worker thread, asks what they need asked, and shows their results.
class ProjectTasks : public QObject {
    Q_OBJECT

public:
    ProjectTasks(OpenProject& open, Worker& worker, QWidget* window);

    /// A project is opened. Pairs go into the open project, unless it is the sample, or else into a new one beside
    /// them. Any but JSON are previewed first.
    void openFiles(const QStringList& files);
    void openSample();
    /// Runs work that changes nothing, on its own connection.
    void read(const QString& title, const std::function<Worker::Sequel(const Project&, const Job&)>& work);
    void allowProbingOnImport() { mayProbeOnImport_ = true; }
    void askAndProbe();
    void askAndTrain();
    void askAndTrainOnCorpus();
    void editVocabularies();
    void score();
    void loadDetector(const QString& file);
    void askForEarlierDetector();
    void askAndDelete(const std::vector<Key>& documents);
    void exportTo(const QString& format, const QString& file);

    using Change = std::function<QString(Engine&, const Project&, const Job&)>;

    /// Runs work on the open project, and shows the project afresh however the work ends. `next` follows a success.
    void change(const QString& title, const Change& work, const std::function<void()>& next = {});
    void load(const std::filesystem::path& file, const QString& report = {}, const std::function<void()>& next = {});
    void probe(ProbeOptions options);
    /// Probes a document of the open project, once no other task runs and no dialog is open.
    void checkWhenIdle(Key document);
    /// Offers first to set up what one of them lacks.
    void withClassifiers(const std::vector<std::string>& classifiers, const std::function<void()>& next);

signals:
    void done(const QString& report);

private:
    void change(const std::filesystem::path& file, const QString& title, const Change& work,
                const std::function<void()>& next = {});
    void askAndImport(const std::filesystem::path& project, const QStringList& files);
    void importInto(const std::filesystem::path& project, const QStringList& files, OnConflict onConflict,
                    const ReadOptions& options = {});
    /// Asks first if the model must be downloaded.
    void withModel(const ProbeOptions& options, const std::function<void()>& next);

    OpenProject& open_;
    Worker& worker_;
    QWidget* window_;
    bool mayProbeOnImport_ = false;
    std::set<Key> waiting_;
    QTimer idleCheck_;
};

} // namespace revprobe::ui
