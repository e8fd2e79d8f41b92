#include "ui/plots/chart.h"

#include "core/formats/csv_writer.h"

#include <cmath>

namespace revprobe::ui {
namespace {

bool isReal(const QVariant& value) {
    return value.typeId() == QMetaType::Float || value.typeId() == QMetaType::Double;
}

} // namespace

QColor Chart::Scale::colourOf(double value) const {
    const double place =
        std::clamp(high > low ? (value - low) / (high - low) : 0.5, 0.0, 1.0) * static_cast<double>(colours.size() - 1);
    const auto below = std::min(static_cast<qsizetype>(place), colours.size() - 2);
    const auto mixed = [&,
                        share = static_cast<float>(place - static_cast<double>(below))](float (QColor::*part)() const) {
        return std::lerp((colours[below].*part)(), (colours[below + 1].*part)(), share);
    };
    return QColor::fromRgbF(mixed(&QColor::redF), mixed(&QColor::greenF), mixed(&QColor::blueF),
                            mixed(&QColor::alphaF));
}

QString Chart::describe(const Item& item) const {
    QStringList lines;
    for (qsizetype i = 0; i < item.row.size(); ++i) {
        const QVariant& value = item.row[i];
        if (const QString text = isReal(value) ? QString::number(value.toDouble(), 'g', 4) : value.toString();
            !text.isEmpty()) {
            lines << columns[i] + ": " + text;
        }
    }
    return lines.join('\n');
}

void Chart::writeCsv(std::ostream& out) const {
    CsvWriter csv(out);
    for (const QString& column : columns) {
        csv.text(column.toStdString());
    }
    csv.endRow();
    for (const Series& each : series) {
        for (const Item& item : each.items) {
            for (const QVariant& value : item.row) {
                isReal(value) ? csv.number(value.toFloat()) : csv.text(value.toString().toStdString());
            }
            if (!item.row.isEmpty()) {
                csv.endRow();
            }
        }
    }
}

QColor seriesColour(qsizetype index) {
    constexpr std::array<QRgb, 7> okabeIto{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0x999999};
    return okabeIto[index % okabeIto.size()];
}

QColor faded(QColor colour, int opacity) {
    colour.setAlpha(opacity);
    return colour;
}

} // namespace revprobe::ui
