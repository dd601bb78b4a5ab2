#include "app/gallery/card_model.h"

#include "core/models/latest_job.h"
#include "core/models/standing.h"
#include "core/store/personal_bests.h"
#include "core/store/progress.h"
#include "core/text/campaign_text.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

namespace mazewright {

CardModel::CardModel(const Progress& progress, const Rulebook& rules, Theme theme, qreal scale,
                     QObject* parent)
    : QAbstractListModel(parent),
      m_progress(progress),
      m_rules(rules),
      m_theme(std::move(theme)),
      m_scale(scale),
      m_job(std::make_unique<LatestJob<MapCard>>([this](MapCard card) {
          const QModelIndex filled = index(static_cast<int>(m_cards.size()));
          m_cards.push_back(std::move(card));
          emit dataChanged(filled, filled);
          makeNextCard();
      }))
{
}

CardModel::~CardModel() = default;

void CardModel::setMaps(MapSet maps)
{
    beginResetModel();
    m_job->cancel();
    m_maps = std::move(maps);
    m_cards.clear();
    endResetModel();
    makeNextCard();
}

void CardModel::makeNextCard()
{
    if (m_cards.size() < m_maps.size()) {
        m_job->start([source = m_maps[m_cards.size()], progress = m_progress, theme = m_theme,
                      scale = m_scale](const std::stop_token& stop) {
            return MapCard::of(source, progress, theme, PictureSize, scale, stop);
        });
    }
}

int CardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_maps.size());
}

QString CardModel::bestLineOf(const MapCard& card) const
{
    if (const auto best = m_progress.bests().find(card.fingerprint, m_rules, card.sight)) {
        return ScoreText::describe(*best);
    }
    for (const Rulebook& other : rulebooks()) {
        if (const auto best = m_progress.bests().find(card.fingerprint, other, card.sight)) {
            return tr("%1 (%2)").arg(Words::moves(best->moves), toQString(other.name));
        }
    }
    return card.fingerprint.isEmpty() ? QString() : card.stars > 0 ? tr("Won") : tr("Not won yet");
}

QVariant CardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const MapCard card =
        index.row() < std::ssize(m_cards) ? m_cards[index.row()] : MapCard{.verdict = tr("Checking…")};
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

} // namespace mazewright
