#pragma once

#include "app/picture/theme.h"

#include <QAbstractItemDelegate>

namespace mazewright {

/// Draws a row of a CardModel: the picture, and under it the name, the verdict, the stars and the best.
class CardDelegate : public QAbstractItemDelegate {
public:
    CardDelegate(Theme theme, QObject* parent) : QAbstractItemDelegate(parent), m_theme(std::move(theme)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    Theme m_theme;
};

} // namespace mazewright
