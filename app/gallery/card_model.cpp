#include "app/gallery/card_model.h"

#include "core/models/latest_job.h"
#include "core/store/personal_bests.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

namespace mazewright {
namespace {

/// A level called "02-the-fork" is shown as "2. The fork".
QString titleOf(const MapSource& source)
{
    const QString name = source.name();
    const int level = source.path().isEmpty() ? name.section('-', 0, 0).toInt() : 0;
    if (level == 0) {
        return Words::printable(name);
    }
    return QStringLiteral("%1. %2").arg(level).arg(
        Words::capitalised(name.section('-', 1).replace('-', ' ')));
}

} // namespace

CardModel::CardModel(const PersonalBests& bests, const Rulebook& rules, Theme theme, qreal scale,
                     QObject* parent)
    : QAbstractListModel(parent),
      m_bests(bests),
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
        m_job->start(
            [source = m_maps[m_cards.size()], theme = m_theme, scale = m_scale](const std::stop_token& stop) {
                return MapCard::of(source, theme, PictureSize, scale, stop);
            });
    }
}

int CardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_maps.size());
}

QString CardModel::bestLineOf(const MapCard& card) const
{
    return card.fingerprint.isEmpty() ? QString() : bestOn(card).value_or(tr("Not won yet"));
}

std::optional<QString> CardModel::bestOn(const MapCard& card) const
{
    if (const auto best = m_bests.find(card.fingerprint, m_rules)) {
        return "★ " + ScoreText::describe(*best);
    }
    for (const Rulebook& other : rulebooks()) {
        if (const auto best = m_bests.find(card.fingerprint, other)) {
            return tr("★ %1 (%2)").arg(Words::moves(best->moves), toQString(other.name));
        }
    }
    return std::nullopt;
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
        return card.title.isEmpty() ? titleOf(sourceAt(index)) : card.title;
    case Qt::DecorationRole:
        return card.picture;
    case Qt::ToolTipRole:
        return "<p>" +
               (card.title.isEmpty() ? Words::printable(sourceAt(index).text()) : card.title)
                   .toHtmlEscaped() +
               "<br>" + card.verdict.toHtmlEscaped() + "</p>";
    case Qt::AccessibleDescriptionRole:
        return card.verdict + ' ' + bestLineOf(card);
    case ToneRole:
        return QVariant::fromValue(card.tone);
    case VerdictRole:
        return card.verdict;
    case BestRole:
        return bestLineOf(card);
    case IsWonRole:
        return bestOn(card).has_value();
    default:
        return {};
    }
}

} // namespace mazewright
