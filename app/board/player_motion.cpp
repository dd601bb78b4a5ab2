#include "app/board/player_motion.h"

#include "core/models/game_model.h"

namespace mazewright {
namespace {

constexpr int StepMs = 130;
constexpr int FurtherStepMs = 45;
constexpr int LongestGlideMs = 600;
constexpr int ConfettiMs = 1300;
constexpr int RiseMs = 550;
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
    for (QVariantAnimation* animation : {&m_glide, &m_confetti, &m_rise}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, this, &PlayerMotion::moved);
    }
    m_glide.setEasingCurve(QEasingCurve::OutSine);
    m_confetti.setDuration(ConfettiMs);
    m_rise.setDuration(RiseMs);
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
    stop();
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
    const std::optional<PickUpPose> pickUp =
        isRunning(m_rise)
            ? std::optional(PickUpPose{m_pickedUp.piece, m_pickedUp.cell, m_rise.currentValue().toReal()})
            : std::nullopt;
    if (!isRunning(m_glide)) {
        return PlayerPose{.place = placeOf(m_game->state().here.cell),
                          .status = m_game->state().status,
                          .celebration = isRunning(m_confetti) ? m_confetti.currentValue().toReal() : 0,
                          .pickUp = pickUp};
    }
    const qreal along = m_glide.currentValue().toReal() * static_cast<qreal>(m_path.size() - 1);
    const qsizetype leg = std::min(static_cast<qsizetype>(along), m_path.size() - 2);
    const qreal share = along - static_cast<qreal>(leg);
    return PlayerPose{.place = QLineF(m_path[leg].place, m_path[leg + 1].place).pointAt(share),
                      .size = std::lerp(m_path[leg].size, m_path[leg + 1].size, share),
                      .pickUp = pickUp};
}

bool PlayerMotion::holdsAnything() const
{
    return m_game && m_game->maze() && m_game->state().here.held != 0;
}

bool PlayerMotion::isSpent(Cell cell) const
{
    return holdsAnything() && m_game->maze()->isOpen(cell) &&
           m_game->maze()->isSpent(cell, isRunning(m_glide) ? m_beforeGlide : m_game->state().here);
}

void PlayerMotion::animateTurns(int count)
{
    if (!m_isAnimated) {
        settle();
        return;
    }
    // Of very many turns only the last can be followed by eye.
    constexpr int MaxGlidedTurns = 400;
    const std::vector<Turn> turns = m_game->turns().turns(
        m_game->turns().size() - std::min(count, MaxGlidedTurns), m_game->turns().size());
    const auto first = turns.begin();
    m_glide.stop();
    raisePickUp();
    m_beforeGlide = m_game->turns().stateAfter(m_game->turns().size() - turns.size());
    m_path = {{placeOf(first->from)}};
    for (auto turn = first; turn != turns.end(); ++turn) {
        if (!turn->moved()) {
            m_path << PlayerPose{QLineF(placeOf(turn->after.cell), placeOf(turn->target)).pointAt(NudgeCells)}
                   << PlayerPose{placeOf(turn->after.cell)};
        }
        turn->forEachCell([&](Cell cell) { m_path << PlayerPose{placeOf(cell)}; });
        if (turn->gained != 0) {
            m_awaited = PickUpPose{turn->symbol, turn->after.cell};
        }
        if (turn->jumped()) {
            m_path.removeLast();
            for (const qreal size : {0.5, 0.0}) {
                m_path << PlayerPose{.place = placeOf(turn->met), .size = size};
            }
            for (const qreal size : {0.0, 0.5, 1.0}) {
                m_path << PlayerPose{.place = placeOf(turn->after.cell), .size = size};
            }
        }
    }
    m_glide.setDuration(
        static_cast<int>(std::min<qsizetype>(StepMs + FurtherStepMs * (m_path.size() - 2), LongestGlideMs)));
    m_glide.start();
}

void PlayerMotion::raisePickUp()
{
    if (m_awaited) {
        m_pickedUp = *m_awaited;
        m_awaited.reset();
        m_rise.stop();
        m_rise.start();
    }
}

void PlayerMotion::arrive()
{
    raisePickUp();
    if (m_game->state().status == Status::Win) {
        m_confetti.start();
    }
    emit moved();
}

void PlayerMotion::stop()
{
    for (QVariantAnimation* animation : {&m_glide, &m_confetti, &m_rise}) {
        animation->stop();
    }
    m_awaited.reset();
}

void PlayerMotion::settle()
{
    stop();
    emit moved();
}

} // namespace mazewright
