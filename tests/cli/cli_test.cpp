#include "tests/support/models.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace revprobe;
using namespace revprobe::test;

/// The slots run in order, on one project.
class CliTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString out, err;
    };

    Scratch scratch_;
    mutable QString log_;
    QString model_ = QString::fromStdString(smallModel("qwen3").string());

    Result run(const QStringList& arguments, const QByteArray& input = {}, const char* program = REVPROBE_CLI) const {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(scratch_.path().string()));
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        const QString err = process.readAllStandardError();
        log_ += err;
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                err};
    }

    QJsonDocument json(const QStringList& arguments) const {
        const Result result = run(arguments + QStringList{"--json"});
        return result.status == 0 ? QJsonDocument::fromJson(result.out.toUtf8())
                                  : throw Error("%1", result.err.toStdString());
    }

    QStringList exported(const QStringList& options) const {
        return run(QStringList{"export", "p"} + options).out.split('\n', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase() {
        qputenv("HF_HOME", environmentVariable("HF_HOME").value_or((userCacheFolder() / "huggingface").string()));
        qputenv("XDG_CACHE_HOME", scratch_.path("cache").string());
        for (const auto& [variable, folder] : {std::pair{"TMPDIR", "temporary"}, {"XDG_CONFIG_HOME", "settings"}}) {
            createFolder(scratch_.path(folder));
            qputenv(variable, scratch_.path(folder).string());
        }
        scratch_.write("pairs.jsonl",
                       labelledPairs(6) + "{\"text\": \"Stable.\", \"summary\": \"=1+1 💊\", \"ward\": 7}\n");
    }

    void anAuditIsPrintedSavedAndSampled() {
        QCOMPARE(run({"import", "audited", "pairs.jsonl", "--key", "Ward=9", "--key", "date=2026-03-04"}).status, 0);
        const QJsonDocument audit = json({"audit", "audited", "--by", "ward"});
        QCOMPARE(audit["basis"], "reviewed");
        QCOMPARE(audit["groups"][1]["name"], "9");
        QCOMPARE(audit["groups"][1]["confirmed"]["value"], 1);
        QVERIFY(audit["expected"].isNull());
        QCOMPARE(audit["months"]["confirmed"]["points"][0]["month"], "2026-03");
        VERIFY_CONTAINS(run({"audit", "audited", "--by", "author"}).err, "No letter has the key");
        QCOMPARE(run({"audit", "audited", "--by", "ward", "-o", "audit.pdf"}).status, 0);
        QCOMPARE(QString::fromLatin1(readFile(scratch_.path("audit.pdf"))).count("/Type /Page\n"), 1);
        QCOMPARE(json({"sample", "audited", "--size", "2"})["documents"].toArray().size(), 1);
        QCOMPARE(json({"retention", "audited", "--days", "30"})["days"], 30);
        QCOMPARE(json({"info", "audited"})["documents"], 7);
    }

    void everyCommandHasHelp() {
        for (const char* command :
             {"import",         "probe",      "train",    "score",          "evaluate", "explain",
              "export",         "info",       "tokenize", "models",         "bench",    "check",
              "build-detector", "assess",     "card",     "vocabulary",     "reviews",  "merge-reviews",
              "learn",          "experiment", "runs",     "setup-catboost", "delete",   "merge",
              "fetch",          "submit",     "serve",    "audit",          "sample",   "retention"}) {
            const Result result = run({command, "--help"});
            QCOMPARE(result.status, 0);
            VERIFY_CONTAINS(result.out, QString(command) + " [OPTIONS]");
        }
    }

    void wrongUsageIsStatusTwo() {
        for (const QString words : {"",
                                    "fly",
                                    "import p",
                                    "probe p --device tpu",
                                    "train p --features all",
                                    "evaluate p --folds 1",
                                    "probe p --protocol cloze",
                                    "probe p --protocol masked --features grounded",
                                    "export p --format doc",
                                    "export p -o out.csv",
                                    "explain p --doc a --token -1",
                                    "train p --classifier forest",
                                    "check",
                                    "check f --threshold loose",
                                    "check f --threshold 2",
                                    "assess p --record name",
                                    "probe p --keep-states some",
                                    "evaluate p --baselines=some",
                                    "evaluate p --folds 2 --authors-protocol",
                                    "experiment p",
                                    "runs p 1 2 3",
                                    "probe p --shard 0/2",
                                    "probe p --shard 3/2",
                                    "probe p --shard 1",
                                    "submit p"}) {
            const Result result = run(words.split(' ', Qt::SkipEmptyParts));
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.err.isEmpty(), qPrintable(words));
        }
        VERIFY_CONTAINS(run({"import", "pairs.jsonl"}).err, "revprobe-cli import PROJECT FILE");
    }

    void badInputNamesItsPlaceButNotItsText() {
        scratch_.write("bad.jsonl", labelledPairs(1) + "{\"text\": \"confidential\", \"summary\": confidential}\n");
        const Result result = run({"import", "p", "bad.jsonl"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "bad.jsonl, line 2: ");
        QVERIFY(!result.err.contains("confidential"));
        VERIFY_CONTAINS(run({"info", "p"}).err, "no such project");
    }

    void eachStepSaysWhatItNeeds() {
        QCOMPARE(json({"import", "p", "pairs.jsonl"})["added"], 7);
        VERIFY_CONTAINS(run({"train", "p"}).err, "Probe the project first");
        QCOMPARE(json({"probe", "p", "--model", model_, "--features", "paper-93", "--threads", "1"})["probed"], 7);
        VERIFY_CONTAINS(run({"score", "p"}).err, "no detector");
        QVERIFY(exported({"--format", "tokens"})[1].endsWith(",0,,,,"));
    }

    void trainingScoresTheProject() {
        QCOMPARE(json({"train", "p", "--save", "d", "--classifier", "xgboost"})["features"], "paper-93");
        QCOMPARE(json({"score", "p", "--detector", "d"})["scored"], 7);
        const QJsonDocument info = json({"info", "p"});
        for (const char* key : {"documents", "probed", "scored"}) {
            QCOMPARE(info[key], 7);
        }
        QCOMPARE(info["format_version"], 6);
    }

    void evaluationCountsHeldOutDocumentsOnly() {
        const QJsonDocument folds = json({"evaluate", "p", "--folds", "2"});
        QCOMPARE(folds["documents"], 6);
        QVERIFY(folds["auprc"].toDouble() > 2 * folds["prevalence"].toDouble());
        for (const char* key : {"auroc", "f1", "precision", "recall", "tokens"}) {
            QVERIFY2(folds[key].toDouble() > 0, key);
        }
        QVERIFY(json({"evaluate", "p"})["documents"].toInt() <= 2);
    }

    void baselinesAreTestedBesideTheClassifier() {
        const QJsonDocument cheap = json({"evaluate", "--baselines", "p", "--classifier", "logistic", "--curves"});
        QCOMPARE(cheap["baselines"].toObject().keys().join(' '),
                 "attention_chain semantic_energy sliding_window_entropy token_entropy uncertainty_aware_heads");
        QCOMPARE(cheap["baselines"]["token_entropy"]["tokens"], cheap["tokens"]);
        QCOMPARE(cheap["curves"]["roc"].toArray().last().toObject()["recall"], 1);
        QCOMPARE(json({"evaluate", "p", "--baselines=all", "--sampling-pairs", "2"})["baselines"].toObject().size(), 8);
    }

    void anExperimentWritesTablesAndFigures() {
        scratch_.write("grid.json", R"({"classifiers": "logistic", "baselines": "token_entropy", "folds": 2})");
        VERIFY_CONTAINS(run({"experiment", "e", "grid.json", "--data", "typo.jsonl"}).err, "typo.jsonl");
        QVERIFY(!std::filesystem::exists(scratch_.path("e")));
        QCOMPARE(
            json({"experiment", "e", "grid.json", "--data", "Ward=pairs.jsonl", "--model", model_})["runs"][1]["data"],
            "Ward");
        for (const char* file : {"table-1.md", "table-2.tex", "table-7.csv", "figure-3.png", "figure-4.pdf",
                                 "figure-4.svg", "figure-5.csv"}) {
            QVERIFY2(std::filesystem::file_size(scratch_.path("e-results") / file) > 100, file);
        }
        const QJsonDocument runs = json({"runs", "e"});
        QCOMPARE(json({"runs", "e", "2", "1"})["difference"]["auprc"].toDouble(),
                 runs[1]["auprc"].toDouble() - runs[0]["auprc"].toDouble());
        QCOMPARE(json({"runs", "e", "2"})["tested"].toArray().size(), 6);
        VERIFY_CONTAINS(run({"runs", "e", "5"}).err, "no run 5");
        QCOMPARE(run({"runs", "e", "-o", "scores.csv"}).status, 0);
        QVERIFY(readFile(scratch_.path("scores.csv")).find(",word_matching,") != std::string::npos);
    }

    void exportsForOtherToolsImportAgain() {
        for (const QString format : {"bioc", "label-studio", "doccano", "brat"}) {
            QCOMPARE(run({"export", "p", "--format", format, "-o", format}).status, 0);
            const QJsonDocument preview = json({"import", "none", format, "--preview"});
            QCOMPARE(preview[0]["pairs"], 7);
            QCOMPARE(preview[0]["first"][0]["labels"][0]["text"], "warfarin");
        }
        QVERIFY(!std::filesystem::exists(scratch_.path("none")));
        QCOMPARE(json({"import", "p", "label-studio"})["unchanged"], 7);
        VERIFY_CONTAINS(run({"export", "p", "--format", "brat", "-o", "brat"}).err, "new or empty folder");
        scratch_.write("table", "a,b\n1,2\n3,\n");
        QCOMPARE(
            json({"import", "t", "table", "--source-column", "a", "--summary-column", "b", "--skip-bad"})["skipped"],
            1);
    }

    void deletingLeavesATombstone() {
        VERIFY_CONTAINS(run({"delete", "t", "--doc", "table-1", "--doc", "other"}).err, "no document has the id");
        QCOMPARE(json({"delete", "t", "--doc", "table-1"})["deleted"], 1);
        QCOMPARE(json({"info", "t"})["deleted"][0]["id"], "table-1");
    }

    void offlineForbidsEveryDownload() {
        VERIFY_CONTAINS(run({"--offline", "tokenize", "--model", "nobody/nothing"}).err, "--offline");
        VERIFY_CONTAINS(run({"setup-catboost", "--offline"}).err, "--offline");
    }

    void featuresExportForNumPy() {
        QCOMPARE(run({"export", "p", "--format", "npz", "-o", "f.npz"}).status, 0);
        const QStringList rows = exported({"--format", "features"});
        const std::string archive = readFile(scratch_.path("f.npz"));
        const std::size_t shape =
            archive.find(QString("'shape': (%1,%2)").arg(rows.size() - 1).arg(rows[0].count(',') - 2).toStdString());
        const std::array first{rows[1].section(',', 3, 3).toFloat()};
        QCOMPARE(archive.substr(archive.find('\n', shape) + 1, 4),
                 std::string_view(reinterpret_cast<const char*>(first.data()), 4));
    }

    void theProtocolChoosesTheMaskedFormOfASet() {
        QCOMPARE(run({"import", "masked", "pairs.jsonl"}).status, 0);
        const Result probed =
            run({"probe", "masked", "--protocol", "masked", "--features", "paper-204", "--model", model_});
        VERIFY_CONTAINS(probed.err, "[MASK]");
        const QStringList rows = run({"export", "masked", "--format", "features"}).out.split('\n');
        const qsizetype column = rows.at(0).split(',').indexOf("masked_cpmi");
        QVERIFY(rows.at(1).split(',').value(column).toDouble() != 0);
        QCOMPARE(json({"train", "masked"})["features"], "paper-204-masked");
        QCOMPARE(json({"train", "masked", "--protocol", "teacher-forced"})["features"], "paper-max");
    }

    void anExplanationMatchesTheExport() {
        const QJsonDocument explanation = json({"explain", "p", "--doc", "pair-0", "--token", "0"});
        double sum = explanation["base"].toDouble();
        for (const auto& contribution : explanation["contributions"].toArray()) {
            sum += contribution.toObject()["shap"].toDouble();
        }
        QCOMPARE_LT(std::abs(sum - explanation["margin"].toDouble()), 1e-4);

        const QStringList rows = exported({"--format", "tokens"});
        QCOMPARE(rows[0], "doc,token,token_id,start,end,text,label,score,flagged,outcome,split");
        QCOMPARE(rows[1].section(',', 7, 7).toFloat(), static_cast<float>(explanation["score"].toDouble()));
        QVERIFY(!rows.filter(QRegularExpression("^pairs-7,0,\\d+,0,1,'=,,")).isEmpty());
        VERIFY_CONTAINS(run({"explain", "p", "--doc", "pair-0", "--token", "999"}).err, "has no token 999");

        const QStringList features = exported({"--format", "features"});
        QCOMPARE(features.size(), rows.size());
        QCOMPARE(features[0].count(',') + 1, 3 + explanation["contributions"].toArray().size());
    }

    void aBuiltInDetectorNeedsNoTraining() {
        const Result result = run({"check", "pairs.jsonl", "--model", "SmolLM2-135M", "--threshold", "0"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.out, R"("type":)");
    }

    void reportsNeedNoDisplay() {
        qputenv("QT_QPA_PLATFORM", "xcb");
        qunsetenv("DISPLAY");
        QCOMPARE(run({"export", "p", "--format", "pdf", "--report", "research", "-o", "report.pdf"}).status, 0);
        QVERIFY(readFile(scratch_.path("report.pdf")).starts_with("%PDF"));
        QCOMPARE(run({"export", "p", "-o", "by-ending.pdf"}).status, 0);
        QVERIFY(readFile(scratch_.path("by-ending.pdf")).starts_with("%PDF"));
        const QString html = exported({"--format", "html", "--doc", "pair-1", "--with-source"}).join(' ');
        QVERIFY(html.contains("Admitted for 3 days") && !html.contains("pair-0"));
        VERIFY_CONTAINS(run({"export", "p", "--format", "findings", "--doc", "none"}).err, "no document has the id");
        QCOMPARE(json({"reviews", "p"})["signed_off"], 0);
        VERIFY_CONTAINS(run({"merge-reviews", "p", "absent"}).err, "absent: no such project");
    }

    void anExportImportsAgain() {
        QCOMPARE(run({"export", "p", "--format", "jsonl", "--threshold", "0", "-o", "out.jsonl"}).status, 0);
        const QJsonDocument last = QJsonDocument::fromJson(
            QByteArray::fromStdString(readFile(scratch_.path("out.jsonl"))).trimmed().split('\n').last());
        QCOMPARE(last["ward"], 7);
        QCOMPARE(last["flags"][0]["text"], "1+1");
        QCOMPARE(json({"import", "p", "out.jsonl"})["unchanged"], 7);
    }

    void theProjectIsNeverOverwritten() {
        QCOMPARE(run({"export", "p", "--format", "jsonl", "-o", "p"}).status, 1);
        QCOMPARE(run({"train", "p", "--save", "p"}).status, 1);
        QCOMPARE(json({"info", "p"})["scored"], 7);
    }

    void checkFlagsAFileOnceItsModelHasADetector() {
        const QStringList check{"check", "pairs.jsonl", "--model", model_};
        VERIFY_CONTAINS(run(check).err, "build-detector");
        const QJsonDocument built = json({"build-detector", "--model", model_, "--corpus-pairs", "10"});
        QVERIFY(built["thresholds"]["miss-little"]["recall"].toDouble() >=
                built["thresholds"]["balanced"]["recall"].toDouble());
        const QStringList lines = run(check + QStringList{"--threshold", "0"}).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 7);
        const QJsonDocument last = QJsonDocument::fromJson(lines.last().toUtf8());
        QCOMPARE(last["flags"][0]["text"], "1+1");
        QVERIFY(last["flags"][0]["type"].isString());
        QCOMPARE(run(check + QStringList{"--threshold", "few-false-alarms", "-o", "checked.jsonl"}).status, 0);
        QCOMPARE(std::ranges::count(readFile(scratch_.path("checked.jsonl")), '\n'), 7);
    }

    void checkNeverCallsAPairCleanThatItCannotJudge() {
        const QStringList check{"check", repositoryFile("tests/cases/30-cannot-be-judged.jsonl").c_str(), "--model",
                                model_};
        const Result result = run(check);
        QCOMPARE(result.status, 1);
        QStringList alerts;
        for (const QString& line : result.out.split('\n', Qt::SkipEmptyParts)) {
            const QJsonObject pair = QJsonDocument::fromJson(line.toUtf8()).object();
            alerts << pair["alerts"][0].toString() + (pair.contains("flags") ? " checked" : "");
        }
        QCOMPARE(alerts, (QStringList{"no-source", "no-source", "not-english", "not-english", "other-patient checked",
                                      "swapped checked"}));
        for (const char* report : {"clinical", "research"}) {
            QCOMPARE(run(check + QStringList{"-o", "alerts.HTML", "--report", report}).status, 1);
            const QString html = QString::fromStdString(readFile(scratch_.path("alerts.HTML")));
            QCOMPARE(html.count("Cannot check. The note"), 4);
            VERIFY_CONTAINS(html, "may have been swapped");
        }
    }

    void checkWritesWhatTheEndingSaysAndNeverOverItsInput() {
        const std::string table = "text,summary\nHas gout.,You have gout.\n";
        scratch_.write("ward/x.csv", table);
        std::filesystem::create_symlink("ward/x.csv", scratch_.path("link.csv"));
        for (const auto& [input, output] :
             {std::pair{"ward/x.csv", "./ward/x.csv"}, {"ward/x.csv", "link.csv"}, {"ward", "ward/x.csv"}}) {
            VERIFY_CONTAINS(run({"check", input, "-o", output, "--model", model_}).err, "one of the inputs");
        }
        QCOMPARE(readFile(scratch_.path("ward/x.csv")), table);
        QCOMPARE(run({"check", "ward/x.csv", "-o", "found.csv", "--model", model_}).status, 0);
        QVERIFY(readFile(scratch_.path("found.csv")).starts_with("doc,status,"));
    }

    void serveAnswersEachLineAsCheckWould() {
        const QStringList options{"--model", model_, "--threshold", "0"};
        const QByteArray pair = QByteArray::fromStdString(labelledPairs(1));
        QProcess server;
        server.start(REVPROBE_CLI, QStringList{"serve"} + options);
        const auto ask = [&](const QByteArray& line) {
            server.write(line);
            while (!server.canReadLine() && server.waitForReadyRead(-1)) {
            }
            return server.readLine();
        };
        scratch_.write("one.jsonl", pair.toStdString());
        const QByteArray checked = run(QStringList{"check", "one.jsonl"} + options).out.toUtf8();
        QVERIFY(checked.contains("\"flags\":[{"));
        QCOMPARE(ask(pair), checked);
        for (const QByteArray& bad : {QByteArray("\n"), QByteArray("{\"text\": \"warfarin\n"), QByteArray("{}\n"),
                                      QByteArray("\xff{\n"), pair.trimmed() + labelledPairs(1, 1).c_str()}) {
            const QJsonObject answer = QJsonDocument::fromJson(ask(bad)).object();
            QVERIFY2(answer["error"].toString().startsWith("request "), bad.constData());
            QVERIFY(!answer["error"].toString().contains("warfarin"));
        }
        const QJsonObject empty = QJsonDocument::fromJson(ask("{\"text\": \"\", \"summary\": \"Rest.\"}\r\n")).object();
        QVERIFY(empty["id"] == "request-7" && empty["alerts"][0] == "no-source" && !empty.contains("flags"));
        QVERIFY(ask(pair).contains("\"flags\":[{"));
        QCOMPARE(QJsonDocument::fromJson(ask("{\"id\": \"a\", \"text\": \"Gout.\"}\n"))["id"], "a");
        QVERIFY(
            !ask("{\"text\": \"Gout.\", \"summary\": \"You had gout.\", \"error\": \"x\"}\n").contains("\"error\""));
        server.closeWriteChannel();
        QVERIFY(server.waitForFinished(-1));
        QCOMPARE(server.exitCode(), 0);
    }

    void controlCharactersNeverReachTheTerminal() {
        const QString id = "a\u001b[2J\u009bé";
        scratch_.write("controls.jsonl", toNativeLine({id.toStdString(), "Gout.", "Gout."}, nullptr));
        const QString shown = run({"import", "c", "controls.jsonl", "--preview"}).out +
                              run({"explain", "p", "--doc", id, "--token", "0"}).err;
        QCOMPARE(shown.count(R"(a\u001b[2J\u009bé)"), 2);
    }

    void anUpdateThatRetiresAReviewNeedsConsent() {
        std::filesystem::copy(repositoryFile("tests/workflow/released/format3.revprobe"), scratch_.path("reviewed"));
        QJsonObject pair =
            QJsonDocument::fromJson(
                run({"export", "reviewed", "--format", "jsonl", "--doc", "pair-2"}).out.section('\n', 0, 0).toUtf8())
                .object();
        pair["summary"] = pair["summary"].toString() + " ";
        scratch_.write("spaced.jsonl", QJsonDocument(pair).toJson(QJsonDocument::Compact).toStdString());
        const Result refused = run({"import", "reviewed", "spaced.jsonl", "--update"}, "y\n");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "--retire-reviews");
        QCOMPARE_GE(
            json({"import", "reviewed", "spaced.jsonl", "--update", "--retire-reviews"})["retired_reviews"].toInt(), 1);
    }

    void anAssessmentJoinsTheCard() {
        scratch_.write("later.jsonl", labelledPairs(3, 5));
        json({"import", "later", "later.jsonl"});
        json({"probe", "later", "--model", model_});
        QCOMPARE(json({"assess", "later", "--detector", "d", "--record", "Later"})["documents"], 2);
        QCOMPARE(json({"card", "--detector", "d"})["tests"]["Later"]["documents"], 2);
        VERIFY_CONTAINS(run({"card"}).out, "not validated on real patients' notes");
    }

    void vocabulariesAreAddedAllOrNone() {
        scratch_.write("ward.tsv", "zorblex\tdrug\n");
        QCOMPARE(run({"vocabulary", "p", "--add", "ward.tsv", "--add", "absent.tsv"}).status, 1);
        QVERIFY(json({"vocabulary", "p"}).array().isEmpty());
        QCOMPARE(json({"vocabulary", "p", "--add", "ward.tsv"})[0]["name"], "ward");
    }

    void tokenizeNeedsOnlyTheTokenizer() {
        scratch_.write("bare/tokenizer.json", readFile(smallModel("qwen3") / "tokenizer.json"));
        const QJsonDocument result =
            QJsonDocument::fromJson(run({"tokenize", "--model", "bare"}, "💊\r\n").out.toUtf8());
        QCOMPARE(result["ids"].toArray().size(), result["offsets"].toArray().size());
        QCOMPARE(result["offsets"][0].toArray(), (QJsonArray{0, 1}));
        QCOMPARE(result["offsets"].toArray().last().toArray().last(), 3);
    }

    void modelsAreJudgedByTheMemoryAllowed() {
        const QJsonDocument models = json({"models", "--device", "cpu", "--memory", "2"});
        QCOMPARE(models[0]["runs"], "cpu");
        QCOMPARE(models[2]["runs"], "streamed");
        QCOMPARE(models[8]["runs"], "no");
    }

    void benchmarksReportTheirFigures() {
        const QJsonDocument real = json({"bench", "pairs.jsonl", "--model", model_});
        QCOMPARE(real["pairs"], 7);
        const QJsonDocument random = QJsonDocument::fromJson(
            run({"SmolLM2-135M", "--pairs", "1", "--source-tokens", "40", "--summary-tokens", "9", "--json"}, {},
                REVPROBE_BENCH)
                .out.toUtf8());
        for (const char* key : {"pairs_per_minute", "peak_memory_mb", "share_of_floor"}) {
            QVERIFY2(random[key].toDouble() > 0, key);
        }
    }

    void submitRunsOnlyTheShardsThatFailed() {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QByteArray(repositoryFile("tests/cli/slurm").c_str()) + ":" + path);
        const QString project = "it's $a ward";
        QCOMPARE(json({"import", project, "pairs.jsonl"})["added"], 7);
        const QStringList submit{"submit", project, "--shards", "3", "--model", model_, "--sbatch=--time=5"};
        qputenv("FAILING_TASK", "2");
        QCOMPARE(json(submit)["shards"], (QJsonArray{1, 2, 3}));
        VERIFY_CONTAINS(QString::fromStdString(readFile(scratch_.path("it's $a ward.parts/merge.log"))),
                        "finished: 2.");
        qunsetenv("FAILING_TASK");
        qputenv("QUEUED_JOB", "7");
        VERIFY_CONTAINS(run(submit).err, "still in Slurm's queue");
        qunsetenv("QUEUED_JOB");
        QCOMPARE(json(submit)["shards"], QJsonArray{2});
        QCOMPARE(json({"info", project})["probed"], 7);
        QVERIFY(!std::filesystem::exists(scratch_.path("it's $a ward.parts/2-of-3.revprobe-part")));
        qputenv("PATH", path);
    }

    void noCommandLeftTextOutsideItsFiles() {
        VERIFY_CONTAINS(log_, "bad.jsonl");
        QByteArray left = log_.toUtf8();
        for (const char* folder : {"temporary", "settings", "cache"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch_.path(folder))) {
                left += entry.is_regular_file() ? readFile(entry) : "";
            }
        }
        for (const char* words : {"days with chest pain. Home on", "warfarin, and rest"}) {
            QVERIFY2(!left.contains(words), words);
        }
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
