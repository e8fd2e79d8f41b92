#pragma once

#include "core/engine/passages.h"
#include "core/workflow/results.h"
#include "ui/reading/exact_text_view.h"
#include "ui/reading/hard_wraps.h"

namespace revprobe::ui {

/// The source, shaded where it bears on what is selected in the summary.
class SourceView : public ExactTextView {
    Q_OBJECT

public:
    SourceView();

    /// With the title and the date above each of several sources. Null for no pair.
    void present(const Document* pair);
    void shade(const std::vector<AttentionLink>& evidence);
    /// In one colour where the change is positive, and in another where it is negative.
    void weigh(const std::vector<std::pair<Span, float>>& changes);
    /// Scrolls to the one that is `chosen`, which stands out.
    void highlight(const std::vector<SourcePassage>& passages, std::size_t chosen);

protected:
    void paintEvent(QPaintEvent* event) override;
    QString displayed(QString text) const override { return joinHardWraps(text); }

private:
    ExtraSelection shadeOf(Span span, int opacity) const;

    std::vector<SourcePart> parts_;
};

} // namespace revprobe::ui
