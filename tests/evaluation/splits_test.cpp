#include "core/evaluation/splits.h"
#include "tests/support/support.h"

#include <algorithm>
#include <set>

using namespace revprobe;
using namespace revprobe::test;

namespace {

using Numbers = std::vector<int>;

Numbers groupsOf(const std::vector<Document>& documents) {
    std::vector<const Document*> pointers(documents.size());
    std::ranges::transform(documents, pointers.begin(), [](const Document& document) { return &document; });
    return groupDocuments(pointers);
}

int spread(const Numbers& counts) {
    return std::ranges::max(counts) - std::ranges::min(counts);
}

} // namespace

class SplitsTest : public QObject {
    Q_OBJECT

private slots:
    void groupsAndSourcesBothJoin() {
        const std::vector<Document> documents{{.source = "x", .group = "a"},
                                              {.source = "y", .group = "a"},
                                              {.source = "y", .group = "c"},
                                              {.source = "z", .group = "c"},
                                              {.source = "z"},
                                              {.source = "w", .group = "b"},
                                              {.source = "b"},
                                              {.source = "b"},
                                              {.source = "v"}};
        QCOMPARE(groupsOf(documents), (Numbers{0, 0, 0, 0, 0, 1, 2, 2, 3}));
        QVERIFY(groupsOf({}).empty());
    }

    void groupNumbersAreDenseAndIgnoreOrder() {
        std::mt19937 random(1);
        for (int size = 1; size < 100; ++size) {
            std::vector<Document> documents(size);
            for (Document& document : documents) {
                document.source = std::to_string(random() % 80);
                document.group = random() % 2 == 0 ? "" : std::to_string(random() % 30);
            }
            Numbers numbers = groupsOf(documents);
            QCOMPARE(std::set(numbers.begin(), numbers.end()).size(), std::ranges::max(numbers) + 1);
            std::ranges::reverse(documents);
            std::ranges::reverse(numbers);
            QCOMPARE(groupsOf(documents), numbers);
        }
    }

    void foldsKeepGroupsWholeAndAreEven() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const int folds = 2 + round % 6;
            const int groupCount = folds + round % 23;
            Numbers groups(2 * static_cast<std::size_t>(groupCount));
            Numbers positives(groups.size());
            for (int at = 0; at < std::ssize(groups); ++at) {
                groups[at] = 3 * (at % groupCount);
                positives[at] = random() % 5 == 0 ? static_cast<int>(random() % 40) : 0;
            }
            const Numbers assigned = assignFolds(groups, positives, folds, round);
            Numbers groupsInFold(folds);
            Numbers positiveGroupsInFold(folds);
            for (int at = 0; at < groupCount; ++at) {
                QCOMPARE(assigned[at], assigned[at + groupCount]);
                ++groupsInFold.at(assigned[at]);
                positiveGroupsInFold.at(assigned[at]) += positives[at] + positives[at + groupCount] > 0 ? 1 : 0;
            }
            QVERIFY(spread(groupsInFold) <= 1);
            QVERIFY(spread(positiveGroupsInFold) <= 1);

            std::ranges::reverse(groups);
            std::ranges::reverse(positives);
            QCOMPARE(assignFolds(groups, positives, folds, round), Numbers(assigned.rbegin(), assigned.rend()));
        }
    }

    // Pinned, because other folds for a seed would change every reported figure.
    void theSeedFixesTheFolds() {
        const Numbers groups{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        const Numbers positives{0, 4, 0, 1, 9, 0, 0, 2, 2, 0};
        QCOMPARE(assignFolds(groups, positives, 3, 42), (Numbers{2, 0, 0, 1, 1, 1, 2, 2, 2, 0}));
        QVERIFY(assignFolds(groups, positives, 3, 43) != assignFolds(groups, positives, 3, 42));
    }

    void tooFewGroupsAreRefused() {
        VERIFY_CONTAINS(errorOf([] { assignFolds(Numbers{0, 0, 1}, Numbers{1, 1, 1}, 3, 0); }), "at least 3 groups");
        VERIFY_CONTAINS(errorOf([] { assignFolds(Numbers{0}, Numbers{1}, 0, 0); }), "into 0 folds");
    }
};

QTEST_GUILESS_MAIN(SplitsTest)
#include "splits_test.moc"
