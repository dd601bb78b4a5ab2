#include "app/window/appearance.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QRegularExpression>

namespace mazewright {
namespace {

QColor selectionOf(const Theme& theme)
{
    return mixed(theme.card, theme.accent, 0.2F);
}

QColor disabledOf(const Theme& theme)
{
    return mixed(theme.window, theme.text, 0.42F);
}

QPalette paletteOf(const Theme& theme)
{
    // Fusion outlines a field in a darker shade of the window, which shows nothing on black.
    const QColor field = theme.card == theme.window ? mixed(theme.card, theme.text, 0.24F) : theme.card;
    QPalette palette(field, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, disabledOf(theme));
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.card);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    const std::vector<std::pair<QString, QColor>> colours{
        {"window", theme.window},
        {"card", theme.card},
        {"border", theme.border},
        {"text", theme.text},
        {"muted", theme.muted},
        {"disabled", disabledOf(theme)},
        {"accent", theme.accent},
        {"selection", selectionOf(theme)},
        {"hover", mixed(theme.window, theme.text, 0.1F)},
        {"good", theme.good},
        {"goodTint", mixed(theme.card, theme.good, 0.12F)},
        {"warning", theme.warning},
        {"warningTint", mixed(theme.card, theme.warning, 0.14F)},
        {"bad", theme.bad},
        {"lost", theme.rival},
        {"lostTint", mixed(theme.card, theme.rival, 0.14F)},
        {"badTint", mixed(theme.card, theme.bad, 0.1F)},
    };
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : colours) {
        sheet.replace(QRegularExpression('@' + name + "\\b"), colour.name());
    }
    return sheet.replace("@largeFont", QString::number(QApplication::font().pointSizeF() * 1.35) + "pt");
}

} // namespace

void applyAppearance(const Theme& theme)
{
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

} // namespace mazewright
