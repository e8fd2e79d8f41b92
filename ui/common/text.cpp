#include "ui/common/text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QStringDecoder>

namespace revprobe::ui {

QString toQString(std::string_view utf8) {
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(QByteArrayView(utf8));
}

QString translated(const Message& message) {
    return toQString(
        message.text([](const char* pattern) { return QCoreApplication::translate("core", pattern).toStdString(); }));
}

QString describeFailure(const std::exception& error) {
    return translated(messageOf(error));
}

std::filesystem::path toPath(const QString& path) {
    const QByteArray utf8 = path.toUtf8();
    return std::u8string(utf8.begin(), utf8.end());
}

QString fromPath(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QString decimal(double value, int places) {
    return QString::number(value, 'f', places);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QPalette palette = label->palette();
    QColor colour = palette.color(QPalette::WindowText);
    colour.setAlphaF(0.7F);
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace revprobe::ui
