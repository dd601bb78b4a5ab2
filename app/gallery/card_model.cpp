#include "app/gallery/card_model.h"

#include "core/models/latest_job.h"
#include "core/models/standing.h"
#include "core/store/personal_bests.h"
#include "core/store/progress.h"
#include "core/text/campaign_text.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

namespace mazewright {

CardModel::CardModel(const Progress& progress, const Rulebook& rules,
                     MapDocument::LatestVersion latestVersion, Theme theme, qreal scale, QObject* parent)
    : QAbstractListModel(parent),
      m_progress(progress),
      m_rules(rules),
      m_latestVersion(std::move(latestVersion)),
      m_theme(std::move(theme)),
      m_scale(scale),
      m_job(std::make_unique<LatestJob<MapCard>>([this](MapCard card) {
          const QModelIndex filled = index(m_nextRow);
          m_cards[sourceAt(filled).text()] = std::move(card);
          emit dataChanged(filled, filled);
          makeNextCard();
      }))
{
}

CardModel::~CardModel() = default;

void CardModel::setMaps(MapSet maps, const QString& renewed)
{
    beginResetModel();
    m_job->cancel();
    m_maps = std::move(maps);
    m_cards.remove(renewed);
    m_nextRow = 0;
    endResetModel();
    makeNextCard();
}

void CardModel::makeNextCard()
{
    while (m_nextRow < rowCount() && m_cards.contains(m_maps[m_nextRow].text())) {
        ++m_nextRow;
    }
    if (m_nextRow < rowCount()) {
        m_job->start([source = m_maps[m_nextRow], latest = m_latestVersion, progress = m_progress,
                      theme = m_theme, scale = m_scale](const std::stop_token& stop) {
            const MapSource shown = latest(source);
            MapCard card = MapCard::of(shown, progress, theme, PictureSize, scale, stop);
            card.isUnsaved = shown.isUnsaved();
            return card;
        });
    }
}

int CardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_maps.size());
}

QString CardModel::bestLineOf(const MapCard& card) const
{
    if (card.isUnsaved) {
        return tr("Not saved yet");
    }
    if (const auto best = m_progress.bests().find(card.fingerprint, m_rules, card.sight)) {
        return ScoreText::describe(*best);
    }
    for (const Rulebook& other : rulebooks()) {
        if (const auto best = m_progress.bests().find(card.fingerprint, other, card.sight)) {
            return tr("%n move(s) (%1)", nullptr, best->moves).arg(toQString(other.name));
        }
    }
    return card.fingerprint.isEmpty() ? QString() : card.stars > 0 ? tr("Won") : tr("Not won yet");
}

QVariant CardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const MapCard card = m_cards.value(sourceAt(index).text(), MapCard{.verdict = tr("Checking…")});
    switch (role) {
    case Qt::DisplayRole:
        return card.title.isEmpty() ? titleOf(sourceAt(index), nullptr) : card.title;
    case Qt::DecorationRole:
        return card.picture;
    case Qt::ToolTipRole:
        return "<p>" +
               (card.title.isEmpty() ? Words::printable(sourceAt(index).text()) : card.title)
                   .toHtmlEscaped() +
               "<br>" + card.verdict.toHtmlEscaped() + "</p>";
    case Qt::AccessibleDescriptionRole:
        return card.verdict + ' ' +
               (card.stars > 0 ? Words::sentence(CampaignText::starCount(card.stars)) + ' ' : "") +
               bestLineOf(card);
    case ToneRole:
        return QVariant::fromValue(card.tone);
    case VerdictRole:
        return card.figures.isEmpty() ? card.verdict : card.figures;
    case BestRole:
        return bestLineOf(card);
    case StarsRole:
        return card.fingerprint.isEmpty() ? QString() : CampaignText::starRow(card.stars);
    default:
        return {};
    }
}

Qt::ItemFlags CardModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractListModel::flags(index);
    if (!m_isMovable) {
        return usual;
    }
    // A card is dropped between others, never onto one.
    return usual | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool CardModel::moveRows(const QModelIndex& sourceParent, int sourceRow, int count,
                         const QModelIndex& destinationParent, int destinationChild)
{
    Q_ASSERT(count == 1);
    if (!beginMoveRows(sourceParent, sourceRow, sourceRow + count - 1, destinationParent, destinationChild)) {
        return false;
    }
    const int row = destinationChild > sourceRow ? destinationChild - 1 : destinationChild;
    const MapSource moved = m_maps[sourceRow];
    m_maps.erase(m_maps.begin() + sourceRow);
    m_maps.insert(m_maps.begin() + row, moved);
    endMoveRows();

    m_job->cancel();
    m_nextRow = 0;
    makeNextCard();
    emit dragged(sourceRow, row);
    return true;
}

} // namespace mazewright
