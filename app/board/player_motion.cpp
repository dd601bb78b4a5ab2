#include "app/board/player_motion.h"

#include "core/models/game_model.h"

namespace mazewright {
namespace {

constexpr int StepMs = 130;
constexpr int FurtherStepMs = 45;
constexpr int LongestGlideMs = 600;
constexpr int ConfettiMs = 1300;
constexpr qreal NudgeCells = 0.2;

QPointF placeOf(Cell cell)
{
    return {static_cast<qreal>(cell.col), static_cast<qreal>(cell.row)};
}

bool isRunning(const QVariantAnimation& animation)
{
    return animation.state() == QAbstractAnimation::Running;
}

} // namespace

PlayerMotion::PlayerMotion()
{
    for (QVariantAnimation* animation : {&m_glide, &m_confetti}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, this, &PlayerMotion::moved);
    }
    m_glide.setEasingCurve(QEasingCurve::OutSine);
    m_confetti.setDuration(ConfettiMs);
    connect(&m_glide, &QVariantAnimation::finished, this, &PlayerMotion::arrive);
}

void PlayerMotion::follow(const GameModel* game)
{
    if (game == m_game) {
        return;
    }
    if (m_game) {
        m_game->disconnect(this);
    }
    m_game = game;
    if (game) {
        connect(game, &GameModel::played, this, &PlayerMotion::animateTurns);
        connect(game, &GameModel::restarted, this, &PlayerMotion::settle);
        connect(game, &GameModel::steppedBack, this, &PlayerMotion::settle);
    }
    m_glide.stop();
    m_confetti.stop();
    m_path.clear();
}

void PlayerMotion::setAnimated(bool animated)
{
    m_isAnimated = animated;
    settle();
}

std::optional<PlayerPose> PlayerMotion::pose() const
{
    if (!m_game || !m_game->maze()) {
        return std::nullopt;
    }
    if (!isRunning(m_glide)) {
        return PlayerPose{placeOf(m_game->state().position), m_game->state().status,
                          isRunning(m_confetti) ? m_confetti.currentValue().toReal() : 0};
    }
    const qreal along = m_glide.currentValue().toReal() * static_cast<qreal>(m_path.size() - 1);
    const qsizetype leg = std::min(static_cast<qsizetype>(along), m_path.size() - 2);
    return PlayerPose{QLineF(m_path[leg], m_path[leg + 1]).pointAt(along - static_cast<qreal>(leg))};
}

void PlayerMotion::animateTurns(int count)
{
    if (!m_isAnimated) {
        settle();
        return;
    }
    const auto first = m_game->turns().end() - count;
    const Cell from = first->moved() ? neighbour(first->position, opposite(first->action)) : first->position;
    m_glide.stop();
    m_path = {placeOf(from)};
    for (auto turn = first; turn != m_game->turns().end(); ++turn) {
        if (!turn->moved()) {
            m_path << QLineF(placeOf(turn->position), placeOf(turn->target)).pointAt(NudgeCells);
        }
        m_path << placeOf(turn->position);
    }
    m_glide.setDuration(
        static_cast<int>(std::min<qsizetype>(StepMs + FurtherStepMs * (m_path.size() - 2), LongestGlideMs)));
    m_glide.start();
}

void PlayerMotion::arrive()
{
    if (m_game->state().status == Status::Win) {
        m_confetti.start();
    }
    emit moved();
}

void PlayerMotion::settle()
{
    m_glide.stop();
    m_confetti.stop();
    emit moved();
}

} // namespace mazewright
