#include "app/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mazewright {
namespace {

class TintedSvgEngine : public QIconEngine {
public:
    explicit TintedSvgEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedSvgEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour = QGuiApplication::palette().color(group, QPalette::ButtonText).name();
        const QString key =
            QStringLiteral("%1 %2 %3x%4").arg(m_name, colour).arg(size.width()).arg(size.height());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result)) {
            return result;
        }
        result = QPixmap(size);
        result.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new TintedSvgEngine(name));
}

QIcon iconFor(Tone tone)
{
    switch (tone) {
    case Tone::Muted:
        return icon("tone-muted");
    case Tone::Good:
        return icon("tone-good");
    case Tone::Warning:
        return icon("tone-warning");
    case Tone::Bad:
        return icon("tone-bad");
    case Tone::Lost:
        return icon("tone-lost");
    case Tone::Offer:
        return icon("tone-offer");
    case Tone::Plain:
        break;
    }
    return {};
}

} // namespace mazewright
