#include "ui/common/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDateTime>
#include <QLabel>
#include <QStringDecoder>

namespace revprobe::ui {

QString toQString(std::string_view utf8) {
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(QByteArrayView(utf8));
}

std::string translatePattern(const char* pattern) {
    return QCoreApplication::translate("core", pattern).toStdString();
}

Phrasing phrasing() {
    return {translatePattern};
}

QString translated(const Message& message) {
    return toQString(message.text(translatePattern));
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

QString localTime(const std::string& iso, bool withZone) {
    return QDateTime::fromString(toQString(iso), Qt::ISODateWithMs)
        .toLocalTime()
        .toString(withZone ? "yyyy-MM-dd HH:mm t" : "yyyy-MM-dd HH:mm");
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

QWidget* titledColumn(const QString& title, QLabel* note, QWidget* text, QWidget* footer) {
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(title));
    heading->addWidget(note, 1);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(heading);
    layout->addWidget(text, 1);
    if (footer != nullptr) {
        layout->addWidget(footer);
    }
    return column;
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace revprobe::ui
