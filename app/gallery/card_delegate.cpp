#include "app/gallery/card_delegate.h"

#include "app/gallery/card_model.h"

#include <QListView>
#include <QPainter>
#include <QScrollBar>

namespace mazewright {
namespace {

constexpr int Padding = 10;

} // namespace

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    constexpr int FewestCharacters = 22;
    const QSize picture =
        CardModel::PictureSize.expandedTo({FewestCharacters * option.fontMetrics.averageCharWidth(), 0});
    const QSize least = picture + QSize(2 * Padding, 3 * Padding + 3 * option.fontMetrics.lineSpacing() + 4);
    // The cards share a row's width, with room for a scroll bar so that its coming changes nothing.
    const auto& view = *qobject_cast<const QListView*>(option.widget);
    const int room = view.maximumViewportSize().width() - view.verticalScrollBar()->sizeHint().width() -
                     3 * view.spacing();
    const int gap = 2 * view.spacing();
    const int across = std::max(room / (least.width() + gap), 1);
    return {std::max(room / across - gap, least.width()), least.height()};
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(isCurrent ? m_theme.accent : m_theme.border, isCurrent ? 2 : 1));
    painter->setBrush(
        mixed(m_theme.card, m_theme.accent, option.state.testFlag(QStyle::State_MouseOver) ? 0.12F : 0));
    painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
    const QRect inside = option.rect.adjusted(Padding, Padding, -Padding, -Padding / 2);
    painter->drawImage(inside.topLeft() + QPoint((inside.width() - CardModel::PictureSize.width()) / 2, 0),
                       index.data(Qt::DecorationRole).value<QImage>());

    QRect rest = inside.adjusted(2, CardModel::PictureSize.height() + Padding, 0, 0);
    const auto writeLine = [&](int role, const QColor& colour, bool isBold) {
        QFont font = option.font;
        font.setBold(isBold);
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(rest, painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight,
                                                                  rest.width()));
        rest.setTop(rest.top() + option.fontMetrics.lineSpacing() + 2);
    };
    writeLine(Qt::DisplayRole, m_theme.text, true);
    if (index.data(ToneRole).value<Tone>() == Tone::Bad) {
        painter->setFont(option.font);
        painter->setPen(m_theme.bad);
        painter->drawText(rest, Qt::TextWordWrap, index.data(CardModel::VerdictRole).toString());
    } else {
        writeLine(CardModel::VerdictRole, m_theme.muted, false);
        QFont large = option.font;
        large.setPointSizeF(large.pointSizeF() * 1.4);
        const QString stars = index.data(CardModel::StarsRole).toString();
        painter->setFont(large);
        painter->setPen(m_theme.warning);
        painter->drawText(QRect(rest.topLeft(), QSize(rest.width(), option.fontMetrics.height())),
                          Qt::AlignVCenter | Qt::TextDontClip, stars);
        rest.setLeft(rest.left() + painter->fontMetrics().horizontalAdvance(stars + ' '));
        writeLine(CardModel::BestRole, m_theme.muted, false);
    }
    painter->restore();
}

} // namespace mazewright
