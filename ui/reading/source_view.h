#pragma once

#include "core/workflow/results.h"
#include "ui/reading/exact_text_view.h"

namespace revprobe::ui {

/// The source, shaded where the model looked as it predicted the selected token.
class SourceView : public ExactTextView {
    Q_OBJECT

public:
    SourceView();

    void shade(const std::vector<Evidence>& evidence);
};

} // namespace revprobe::ui
