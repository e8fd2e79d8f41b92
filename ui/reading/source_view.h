#pragma once

#include "core/workflow/results.h"
#include "ui/reading/exact_text_view.h"
#include "ui/reading/hard_wraps.h"

namespace revprobe::ui {

/// The source, shaded where the model looked as it predicted the selected token.
class SourceView : public ExactTextView {
    Q_OBJECT

public:
    SourceView();

    void shade(const std::vector<Evidence>& evidence);

protected:
    QString displayed(QString text) const override { return joinHardWraps(std::move(text)); }
};

} // namespace revprobe::ui
