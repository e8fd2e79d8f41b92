// Times the Review workspace on 10,000 copies of the sample's documents, from each action to the end of its repaint.
// Only the documents that it visits have features, which would otherwise take gigabytes; opening reads none.

#include "core/text/offsets.h"
#include "core/text/words.h"
#include "core/workflow/review/editor.h"
#include "tests/support/support.h"
#include "ui/audit/audit_page.h"
#include "ui/common/text.h"
#include "ui/documents/document_list.h"
#include "ui/reading/summary_view.h"
#include "ui/review/queue.h"
#include "ui/review/review_page.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDate>
#include <QElapsedTimer>
#include <QSlider>

#include <iostream>

using namespace revprobe;
using namespace revprobe::ui;

namespace {

constexpr int documents = 10'000;
constexpr int visited = 60;
constexpr int spans = 200;

struct Copy {
    Document document;
    Measurement measurement;
    Scores scores;
    std::vector<float> probed;
};

/// Its summary so many times over.
Copy copyOf(const Project& project, Key key, const std::string& heads, int times) {
    const DocumentResult one = DocumentResult::load(project, key);
    const Measurement measured = *project.measurements().load(1, key, {block::paper, block::grounded, block::evidence});
    const std::vector<float> probed = *project.measurements().loadProjectedStates(1, key, heads);
    Copy copy{.document = one.document.content, .scores = {.detector = 1, .measurementSet = 1}};
    copy.scores.expected = expectedErrors(one);
    copy.document.summary.clear();
    for (int time = 0; time < times; ++time) {
        const int shift = TextOffsets(copy.document.summary).size();
        for (const auto [id, span] : one.tokens) {
            copy.measurement.tokens.push_back({id, {span.start + shift, span.end + shift}});
        }
        copy.document.summary += one.document.content.summary + "\n";
        copy.scores.values.insert(copy.scores.values.end(), one.scores.begin(), one.scores.end());
        copy.scores.types.insert(copy.scores.types.end(), one.types.begin(), one.types.end());
        copy.probed.insert(copy.probed.end(), probed.begin(), probed.end());
    }
    for (const auto& [name, table] : measured.blocks) {
        FeatureTable& repeated = copy.measurement.blocks[name] = FeatureTable(times * table.rows());
        for (const std::string& column : table.names()) {
            repeated.compute(column, [values = table.column(column)](int row) { return values[row % values.size()]; });
        }
    }
    return copy;
}

void flagEveryOtherWord(Copy& copy) {
    const std::vector<Span> words = splitWords(copy.document.summary);
    std::ranges::transform(copy.measurement.tokens, copy.scores.values.begin(), [&](const Token& token) {
        const auto word = std::ranges::upper_bound(words, token.span.start, {}, &Span::end) - words.begin();
        return word < 2 * spans && word % 2 == 0 ? 0.99F : 0;
    });
}

/// Returns the document with many spans.
Key fill(const Project& project) {
    const std::string heads = Scorer::require(project).detector().classifier.heads.identity();
    std::vector<Copy> copies;
    for (const Key key : project.documents().all()) {
        copies.push_back(copyOf(project, key, heads, 1));
    }
    Copy crowded = copyOf(project, 1, heads, 4);
    flagEveryOtherWord(crowded);
    Key key = 0;
    for (std::size_t number = copies.size(); number < documents; ++number) {
        Copy& copy = number + 1 == documents ? crowded : copies[number % copies.size()];
        const bool whole = number < visited || &copy == &crowded;
        Document document = copy.document;
        document.id = "copy-" + std::to_string(number);
        document.source += "\n" + document.id;
        document.metadata = withKeys(
            "{}",
            {{"ward", std::to_string(number % 8)},
             {dateKey, QDate(2026, 1, 1).addDays(static_cast<int>(number % 365)).toString(Qt::ISODate).toStdString()}});
        key = project.documents().add(document);
        project.measurements().save(
            1, key,
            whole ? copy.measurement
                  : Measurement{copy.measurement.tokens,
                                {{block::evidence, copy.measurement.blocks.at(block::evidence)}}});
        if (whole) {
            project.measurements().saveProjectedStates(1, key, heads, copy.probed);
        }
        copy.scores.flags = WordFlags(document.summary, copy.measurement.tokens, copy.scores.values, {}).curve();
        project.detectors().saveScores(key, copy.scores);
        if (number % 2 == 0) {
            ReviewEditor(project, key, "Reviewer").signOff(project, 0.3F, {});
        }
    }
    return key;
}

void measure(
    const char* name, int times, const std::function<void(int)>& action, const std::function<void()>& prepare = [] {}) {
    std::vector<double> taken;
    for (int time = 0; time < times; ++time) {
        prepare();
        QApplication::processEvents();
        QElapsedTimer clock;
        clock.start();
        action(time);
        QApplication::processEvents();
        QApplication::processEvents();
        taken.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(taken);
    std::cout << name << ": median " << formatDecimal(taken[taken.size() / 2], 1) << " ms, longest "
              << formatDecimal(taken.back(), 1) << " ms of " << times << '\n';
}

void run() {
    const test::Scratch scratch;
    qputenv("XDG_CONFIG_HOME", scratch.path().string());
    const auto file =
        scratch.write("large.revprobe", readFile(test::repositoryFile("resources/sample/sample.revprobe")));
    Key crowded = 0;
    {
        const Project project = Project::open(file);
        project.transaction([&] { crowded = fill(project); });
    }
    MainWindow window;
    window.showWorkspace(Workspace::Review);
    window.resize(1366, 768);
    window.show();
    auto* queue = window.findChild<Queue*>();
    auto* slider = window.findChild<QSlider*>("review.threshold");
    measure("Opening", 5, [&](int) {
        window.openFiles({fromPath(file)});
        while (window.busy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    });
    const auto slide = [&](int time) { slider->setValue(50 + 15 * time); };
    measure("Changing document", visited, [&](int time) { queue->goTo(time + 1); });
    measure("Moving the threshold", 50, slide);
    measure("Changing to 200 spans", 20, [&](int) { queue->goTo(crowded); }, [&] { queue->goTo(1); });
    std::cout << "Spans there: " << window.findChild<ReviewPage*>()->session().items().size() << '\n';
    measure("Moving the threshold there", 50, slide);

    const auto* audit = window.findChild<AuditPage*>();
    measure(
        "Opening the audit", 5,
        [&](int) {
            QEventLoop loop;
            QObject::connect(audit, &AuditPage::presented, &loop, &QEventLoop::quit);
            window.showWorkspace(Workspace::Audit);
            loop.exec();
        },
        [&] { window.showWorkspace(Workspace::Review); });

    window.showWorkspace(Workspace::Research);
    auto* list = window.findChild<DocumentList*>();
    auto* summary = window.findChild<SummaryView*>("summary");
    int shown = 0;
    measure("A summary's first waterfall", 20, [&](int) { summary->selectToken(9); }, [&] { list->select(++shown); });
    measure("Another token's waterfall", 50, [&](int time) { summary->selectToken(10 + time); });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    try {
        run();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
