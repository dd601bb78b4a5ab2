#pragma once

#include <QStyledItemDelegate>

namespace mazewright {

/// Shows a row's Tone: an icon in its first column, and dimmed text if it is muted.
class ToneDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace mazewright
