#include "ui/jobs/worker.h"

#include "core/base/progress_text.h"
#include "ui/common/text.h"

namespace revprobe::ui {

using namespace std::chrono_literals;

void Worker::start(const QString& title, Task task, Sequel otherwise) {
    if (busy()) {
        return;
    }
    thread_ =
        std::jthread([this, task = std::move(task), otherwise = std::move(otherwise)](const std::stop_token& stop) {
            Sequel sequel = otherwise;
            try {
                sequel = task(makeJob(stop));
            } catch (const Cancelled&) {
                post([this] { emit cancelled(); });
            } catch (const std::exception& error) {
                post([this, text = describeFailure(error)] { emit failed(text); });
            }
            post([this, sequel] { finish(sequel); });
        });
    emit busyChanged(true);
    emit progressed(title, -1);
}

Job Worker::makeJob(const std::stop_token& stop) {
    struct Shown {
        ProgressText words;
        QString stage;
        ProgressText::Clock::time_point at;
    };
    const auto onProgress = [this, stop, shown = std::make_shared<Shown>()](const Progress& progress) {
        const auto now = ProgressText::Clock::now();
        const Message words = shown->words.describe(progress, now);
        const QString stage = translated(progress.stage);
        if (stop.stop_requested() || (stage == shown->stage && now < shown->at + 100ms)) {
            return;
        }
        shown->stage = stage;
        shown->at = now;
        const int permille = progress.total > 0 ? static_cast<int>(1000 * progress.done / progress.total) : -1;
        post([this, text = translated(words), permille] { emit progressed(text, permille); });
    };
    return {onProgress,
            [this](const Message& warning) { post([this, text = translated(warning)] { emit warned(text); }); }, stop};
}

void Worker::finish(const Sequel& sequel) {
    thread_.join();
    try {
        if (sequel) {
            sequel();
        }
    } catch (const std::exception& error) {
        emit failed(describeFailure(error));
    }
    // A sequel may have started the next task.
    if (!busy()) {
        emit busyChanged(false);
    }
}

void Worker::cancel() {
    if (busy() && thread_.request_stop()) {
        emit progressed(tr("Stopping…"), -1);
    }
}

void Worker::post(Sequel action) {
    QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
}

} // namespace revprobe::ui
