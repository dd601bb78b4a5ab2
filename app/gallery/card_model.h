#pragma once

#include "app/gallery/map_card.h"
#include "core/files/map_set.h"

#include <QAbstractListModel>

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
    CardModel(const Progress& progress, const Rulebook& rules, Theme theme, qreal scale, QObject* parent);
    ~CardModel() override;

    void setMaps(MapSet maps);
    const MapSource& sourceAt(const QModelIndex& index) const { return m_maps[index.row()]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    void makeNextCard();

    QString bestLineOf(const MapCard& card) const;

    const Progress& m_progress;
    const Rulebook& m_rules;
    Theme m_theme;
    qreal m_scale;
    MapSet m_maps;
    std::vector<MapCard> m_cards; // of the first so many maps
    std::unique_ptr<LatestJob<MapCard>> m_job;
};

} // namespace mazewright
