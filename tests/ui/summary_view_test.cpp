#include "tests/support/support.h"
#include "ui/common/text.h"
#include "ui/reading/hard_wraps.h"
#include "ui/reading/score_labels.h"
#include "ui/reading/summary_view.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>

using namespace revprobe;
using namespace revprobe::test;
using namespace revprobe::ui;

namespace {

std::shared_ptr<DocumentResult> resultOf(const std::string& summary, const std::vector<Span>& spans) {
    auto result = std::make_shared<DocumentResult>();
    result->document.content.summary = summary;
    for (const Span span : spans) {
        result->tokens.push_back({0, span});
    }
    return result;
}

/// Which colour a token is tinted: 'r', 'g', 'b', or '-' for none.
char tintOf(SummaryView& view, int token) {
    const QRectF box = view.boxesOfToken(token).first();
    const QColor pixel = view.viewport()->grab().toImage().pixelColor(qRound(box.center().x()), qRound(box.top()) + 2);
    const std::array channels{pixel.red(), pixel.green(), pixel.blue()};
    return std::ranges::max(channels) == std::ranges::min(channels)
               ? '-'
               : "rgb"[std::ranges::max_element(channels) - channels.begin()];
}

} // namespace

class SummaryViewTest : public QObject {
    Q_OBJECT

private slots:
    void outcomesHaveFigureSixsColours() {
        const auto result = resultOf("aaa ooo eee uuu", {{0, 3}, {3, 7}, {7, 11}, {11, 15}});
        result->document.content.labels = {{{{0, 3}}, {{8, 11}}}};
        result->labels = {true, false, true, false};
        result->scores = {0.9F, 0.8F, 0.2F, 0.1F};
        SummaryView view;
        view.show();
        view.present(result);
        const auto tints = [&] {
            return std::string{tintOf(view, 0), tintOf(view, 1), tintOf(view, 2), tintOf(view, 3)};
        };
        view.setThreshold(0.5F);
        QCOMPARE(tints(), "grb-");
        view.setThreshold(0.85F);
        QCOMPARE(tints(), "g-b-");
        QCOMPARE(view.toPlainText(), "aaa ooo eee uuu");

        result->labels.clear();
        QCOMPARE(markOf(*result, 0, 0.5F), Mark::Flag);
        QCOMPARE(markOf(*result, 2, 0.5F), Mark::None);
    }

    void marksDifferWithoutColour() {
        QList<QImage> outlines;
        for (const Mark mark : {Mark::TruePositive, Mark::FalsePositive, Mark::FalseNegative, Mark::Flag}) {
            QImage image(60, 30, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            paintMark(painter, {5, 5, 50, 18}, mark, Qt::white);
            painter.end();
            const QImage outline = image.convertToFormat(QImage::Format_Alpha8);
            QVERIFY(!outlines.contains(outline));
            outlines << outline;
        }
    }

    void offsetsHoldAfterAwkwardText() {
        std::mt19937 random(1);
        SummaryView view;
        view.resize(500, 2000);
        view.show();
        for (int round = 0; round < 30; ++round) {
            const std::string before = "\uFEFF<b>" + awkwardText(random, round) + "\r\n";
            const int start = TextOffsets(before).size();
            view.present(resultOf(before + "dose end", {{0, 1}, {start, start + 4}, {start + 4, start + 8}}));
            const QRectF box = view.boxesOfToken(1).first();
            QTextCursor cursor = view.cursorForPosition(box.center().toPoint());
            cursor.select(QTextCursor::WordUnderCursor);
            QCOMPARE(cursor.selectedText(), "dose");
            QCOMPARE_LT(std::abs(box.left() - view.document()->documentMargin()), 1);
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, box.center().toPoint());
            QCOMPARE(view.currentToken(), 1);

            view.selectAll();
            view.copy();
            QCOMPARE(QApplication::clipboard()->text(), toQString(before + "dose end"));
        }
    }

    void arrowsWalkTheTokens() {
        SummaryView view;
        view.show();
        view.present(resultOf("aa bb\n\naa bb", {{0, 2}, {2, 5}, {5, 7}, {7, 9}, {9, 12}}));
        for (const auto& [key, token] : {std::pair{Qt::Key_Right, 0},
                                         {Qt::Key_Left, 0},
                                         {Qt::Key_Right, 1},
                                         {Qt::Key_Down, 4},
                                         {Qt::Key_Left, 3},
                                         {Qt::Key_Up, 0},
                                         {Qt::Key_End, 4},
                                         {Qt::Key_Right, 4}}) {
            QTest::keyClick(&view, key);
            QCOMPARE(view.currentToken(), token);
        }
    }

    void onlyWrapsAreJoined() {
        const QString full = "Admitted with three days of cough and fever, and was found to have a";
        QCOMPARE(joinHardWraps(full + "\npneumonia.\nAspirin 81\nWarfarin 5"),
                 full + " pneumonia.\nAspirin 81\nWarfarin 5");
        for (const char* next : {"\n# Gout", "\n- aspirin", "\n2. Gout", "\nRENAL: stable", "\n\nHome."}) {
            QCOMPARE(joinHardWraps(full + next), full + next);
        }
    }

    void scoresNeverOverlap() {
        std::mt19937 random(2);
        for (int round = 0; round < 200; ++round) {
            QList<QRectF> labels;
            for (int left = -8; left < 290 && labels.size() < 14; left += 3 + static_cast<int>(random() % 60)) {
                labels << QRectF(left, 0, 20, 10);
            }
            separateLabels(labels, 300);
            double reached = 0;
            for (const QRectF& label : labels) {
                QCOMPARE_GE(label.left(), reached - 1e-6);
                reached = label.right();
            }
            QCOMPARE_LE(reached, 300 + 1e-6);
        }
    }
};

QTEST_MAIN(SummaryViewTest)
#include "summary_view_test.moc"
