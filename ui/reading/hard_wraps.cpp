#include "ui/reading/hard_wraps.h"

#include "core/text/hard_wraps.h"
#include "ui/common/text.h"

namespace revprobe::ui {

QString joinHardWraps(const QString& text) {
    return toQString(revprobe::joinHardWraps(text.toStdString()));
}

} // namespace revprobe::ui
