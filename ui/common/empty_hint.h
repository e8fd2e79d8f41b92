#pragma once

class QAbstractItemView;
class QString;

namespace revprobe::ui {

/// Says in the view what to do next, while its model has no rows. Call it once the view has its model.
void hintWhenEmpty(QAbstractItemView* view, const QString& hint);

} // namespace revprobe::ui
