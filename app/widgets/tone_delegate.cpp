#include "app/widgets/tone_delegate.h"

#include "app/widgets/icons.h"

namespace mazewright {

void ToneDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const auto tone = index.data(ToneRole).value<Tone>();
    if (tone == Tone::Muted) {
        option->palette.setColor(QPalette::Text, option->palette.color(QPalette::PlaceholderText));
    }
    if (tone == Tone::Offer) {
        option->palette.setColor(QPalette::Text, option->palette.color(QPalette::Link));
        option->font.setUnderline(true);
    }
    if (index.column() == 0 && tone != Tone::Plain) {
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = iconFor(tone);
    }
}

} // namespace mazewright
