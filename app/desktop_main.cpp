#include "ui/window/desktop.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("RevProbe");
    QApplication::setApplicationName("RevProbe");
    QApplication::setApplicationVersion(REVPROBE_VERSION);
    QApplication::setDesktopFileName("org.revprobe.RevProbe");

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

    const revprobe::ui::Desktop desktop;
    if (!parser.positionalArguments().isEmpty()) {
        desktop.window().openFiles(parser.positionalArguments());
    }
    return QApplication::exec();
}
