#pragma once

#include "app/gallery/map_card.h"
#include "core/files/map_set.h"
#include "editor/map_document.h"

#include <QAbstractListModel>
#include <QHash>

namespace mazewright {

class Progress;
struct Rulebook;
template <typename Value>
class LatestJob;

/// A set of maps as cards. They are filled in one by one, off the GUI thread.
class CardModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { VerdictRole = ToneRole + 1, BestRole, StarsRole };
    static constexpr QSize PictureSize{188, 136};

    /// A card shows the best under `rules`, or else under any others.
    CardModel(const Progress& progress, const Rulebook& rules, MapDocument::LatestVersion latestVersion,
              Theme theme, qreal scale, QObject* parent);
    ~CardModel() override;

    /// Cards that were made already are kept, unless `renewed` names their file.
    void setMaps(MapSet maps, const QString& renewed = {});
    const MapSet& maps() const { return m_maps; }
    /// Whether the cards can be dragged into another order.
    void setMovable(bool isMovable) { m_isMovable = isMovable; }
    const MapSource& sourceAt(const QModelIndex& index) const { return m_maps[index.row()]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& sourceParent, int sourceRow, int count,
                  const QModelIndex& destinationParent, int destinationChild) override;

signals:
    /// A card was dragged from one row to another.
    void dragged(int from, int to);

private:
    void makeNextCard();

    QString bestLineOf(const MapCard& card) const;

    const Progress& m_progress;
    const Rulebook& m_rules;
    MapDocument::LatestVersion m_latestVersion;
    Theme m_theme;
    qreal m_scale;
    MapSet m_maps;
    /// By the text of their source.
    QHash<QString, MapCard> m_cards;
    /// The rows before this one have their cards.
    int m_nextRow = 0;
    bool m_isMovable = false;
    std::unique_ptr<LatestJob<MapCard>> m_job;
};

} // namespace mazewright
