#include "ui/jobs/background.h"

#include <utility>

namespace revprobe::ui {

Background::Background() {
    const auto tell = [this](const QString& text) {
        if (running_ == number_) {
            emit told(text);
        }
    };
    connect(&worker_, &Worker::progressed, this, tell);
    connect(&worker_, &Worker::failed, this, tell);
    connect(&worker_, &Worker::failed, this, &Background::failed);
    connect(&worker_, &Worker::busyChanged, this, &Background::startWaiting);
}

void Background::run(Worker::Task task) {
    ++number_;
    waiting_ = std::move(task);
    worker_.cancel();
    startWaiting();
}

void Background::startWaiting() {
    if (waiting_ && !worker_.busy()) {
        running_ = number_;
        worker_.start(tr("Working…"), [this, task = std::exchange(waiting_, {})](const Job& job) {
            return [this, sequel = task(job)] {
                if (running_ == number_ && sequel) {
                    sequel();
                }
            };
        });
    }
}

} // namespace revprobe::ui
