#include "core/detector/classifiers/catboost_helper.h"
#include "core/detector/detector_file.h"
#include "tests/support/support.h"

#include <QScopeGuard>
#include <nlohmann/json.hpp>

#include <numeric>

using namespace revprobe;
using namespace revprobe::test;

class ClassifiersTest : public QObject {
    Q_OBJECT

    std::map<std::string, nlohmann::json> expected_;
    Matrix rows_;
    std::vector<float> labels_;

    Matrix corner(std::size_t rows, std::size_t columns) const {
        Matrix part{columns};
        for (std::size_t row = 0; row < rows; ++row) {
            std::ranges::copy(rows_.row(row).first(columns), std::back_inserter(part.values));
        }
        return part;
    }

    Booster trained(std::string_view classifier, int seed = 1) const {
        return Booster::train(rows_, labels_, settingsOf(classifier).front(), seed, [] {});
    }

    float gapTo(const std::vector<float>& actual, const char* name) const {
        const std::vector<float> wanted = expected_.at(name);
        return actual.size() != wanted.size()
                   ? INFINITY
                   : std::transform_reduce(actual.begin(), actual.end(), wanted.begin(), 0.F, std::plus(),
                                           [](float a, float b) { return std::abs(a - b); });
    }

private slots:
    void initTestCase() {
        nlohmann::json::parse(readFile(repositoryFile("tests/detector/expected.json"))).get_to(expected_);
        rows_ = {12, expected_["rows"]};
        expected_["labels"].get_to(labels_);
    }

    void eachLearnsExplainsAndIsSaved_data() {
        QTest::addColumn<QString>("name");
        for (const std::string& name : classifierNames()) {
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }

    void eachLearnsExplainsAndIsSaved() {
        QFETCH(QString, name);
        if (name == "catboost" && !hasCatBoost()) {
            QSKIP("CatBoost is optional, and `revprobe-cli setup-catboost` has not run here");
        }
        Detector detector;
        detector.settings = settingsOf(name.toStdString()).back();
        detector.classifier.booster = trained(name.toStdString());
        const Booster& booster = detector.classifier.booster;
        const std::vector<float> margins = booster.margins(rows_);
        const Matrix shap = booster.explainRows(rows_);
        std::vector<Scored> scores;
        for (std::size_t row = 0; row < margins.size(); ++row) {
            scores.push_back({margins[row], labels_[row] > 0});
            QCOMPARE_LT(std::abs(std::reduce(shap.row(row).begin(), shap.row(row).end()) - margins[row]), 1e-4);
            QCOMPARE(shap.row(row)[11], 0); // It is constant.
        }
        QCOMPARE_GT(*auroc(scores), 0.9);
        const std::vector<float> shares = booster.importances();
        QCOMPARE_LT(std::ranges::max_element(shares) - shares.begin(), 3);
        QCOMPARE(trained(name.toStdString()).margins(rows_), margins);

        const std::string file = serialize(detector);
        QVERIFY(file.starts_with("RevProbe detector 3\n"));
        const Detector read = parseDetector(file, "file");
        QCOMPARE(read.classifier.booster.margins(rows_), margins);
        QCOMPARE(serialize(read), file);
        VERIFY_CONTAINS(errorOf([&] { booster.margins(corner(2, 3)); }), "takes 12 features");
    }

    void logisticRegressionMatchesScikitLearn() {
        QCOMPARE_LT(gapTo(trained("logistic").margins(corner(6, 12)), "logistic"), 2e-3);
        const Booster hiddenStates =
            Booster::train(corner(10, 12), std::span(labels_).first(10), settingsOf("logistic").front(), 0, [] {});
        QCOMPARE_LT(gapTo(hiddenStates.margins(corner(6, 12)), "logistic_of_ten_rows"), 1e-2);
    }

    void symmetricTreesMatchCatBoostsOwnShap() {
        const Booster booster = Booster::load("catboost\n" + expected_["catboost"].dump());
        QCOMPARE_LT(gapTo(booster.explainRows(corner(6, 3)).values, "catboost_shap"), 1e-4);
        nlohmann::json damaged = expected_["catboost"];
        damaged["trees"][0]["features"][0] = 3;
        VERIFY_CONTAINS(errorOf([&] { Booster::load("catboost\n" + damaged.dump()); }), "do not fit");
    }

    void aMissingOrFailingHelperIsNamed() {
        const Scratch scratch;
        const auto restore =
            qScopeGuard([python = qgetenv("REVPROBE_CATBOOST_PYTHON"), cache = qgetenv("XDG_CACHE_HOME")] {
                qputenv("REVPROBE_CATBOOST_PYTHON", python);
                qputenv("XDG_CACHE_HOME", cache);
            });
        const auto failure = [&](const std::string& python) {
            qputenv("REVPROBE_CATBOOST_PYTHON", python);
            // More than a pipe holds, so that writing to a helper that has ended fails too.
            return errorOf([] {
                Booster::train({1, std::vector(200'000, 1.F)}, std::vector(200'000, 1.F),
                               settingsOf("catboost").front(), 0, [] {});
            });
        };
        qputenv("XDG_CACHE_HOME", scratch.path().string());
        VERIFY_CONTAINS(failure(""), "setup-catboost");
        VERIFY_CONTAINS(failure(scratch.path("none").string()), "Cannot run");
        const auto broken =
            scratch.write("python", "#!/bin/sh\necho Traceback >&2\necho No module named catboost >&2\n");
        std::filesystem::permissions(broken, std::filesystem::perms::owner_all);
        VERIFY_CONTAINS(failure(broken.string()), "failed: No module named catboost");
    }
};

QTEST_GUILESS_MAIN(ClassifiersTest)
#include "classifiers_test.moc"
