#include "ui/start/places.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("RevProbe");
    QApplication::setApplicationName("RevProbe");
    QApplication::setApplicationVersion(REVPROBE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Shows which words of a clinical summary its source note does not support."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", QApplication::translate("main", "A project to open, or pairs to import."),
                                 "[PROJECT | PAIRS_FILE]");
    const QCommandLineOption offline("offline", QApplication::translate("main", "Never download anything."));
    parser.addOption(offline);
    parser.process(application);
    if (parser.isSet(offline)) {
        revprobe::forbidDownloads();
    }

    revprobe::ui::MainWindow window;
    window.allowProbingOnImport();
    using revprobe::ui::Workspace;
    window.showWorkspace(revprobe::ui::lastWorkspaceWasResearch() ? Workspace::Research : Workspace::Review);
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.openFiles(parser.positionalArguments());
    }
    return QApplication::exec();
}
