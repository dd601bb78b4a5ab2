#include "app/board/player_motion.h"

#include "app/picture/step_lines.h"
#include "core/models/game_model.h"

namespace mazewright {
namespace {

constexpr int StepMs = 130;
constexpr int FurtherStepMs = 45;
constexpr int LongestGlideMs = 600;
constexpr int ConfettiMs = 1300;
constexpr int RiseMs = 550;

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
        connect(game, &GameModel::rewound, this, &PlayerMotion::settle);
    }
    stop();
    m_legs.clear();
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
    const std::optional<Action> heading =
        m_game->isRunning() ? m_game->maze()->headingOf(m_game->state().here) : std::nullopt;
    if (!isRunning(m_glide)) {
        return PlayerPose{.place = middleOf(m_game->state().here.cell),
                          .status = m_game->state().status,
                          .celebration = isRunning(m_confetti) ? m_confetti.currentValue().toReal() : 0,
                          .pickUp = pickUp,
                          .heading = heading};
    }
    PlayerPose gliding = frameNow().second.player;
    gliding.pickUp = pickUp;
    gliding.heading = heading;
    return gliding;
}

std::pair<std::size_t, TurnFrame> PlayerMotion::frameNow() const
{
    const qreal along = m_glide.currentValue().toReal() * static_cast<qreal>(m_legs.size());
    const qsizetype index = std::min(static_cast<qsizetype>(along), m_legs.size() - 1);
    const Leg& leg = m_legs[index];
    return {leg.turn, frameBetween(leg.from, leg.to, along - static_cast<qreal>(index))};
}

std::optional<BoardPose> PlayerMotion::boardPose() const
{
    if (!m_game || !m_game->maze() || !m_game->maze()->hasPieces()) {
        return std::nullopt;
    }
    if (!isRunning(m_glide)) {
        return BoardPose{m_game->maze()->tiles(), m_game->state().here};
    }
    const auto [turn, frame] = frameNow();
    return poseDuring(m_turns[turn], *m_game->maze(), turn == 0 ? m_beforeGlide : m_turns[turn - 1].after,
                      frame);
}

void PlayerMotion::animateTurns(int count)
{
    if (!m_isAnimated) {
        settle();
        return;
    }
    // Of very many turns only the last can be followed by eye.
    constexpr int MaxGlidedTurns = 400;
    m_glide.stop();
    raisePickUp();
    const std::size_t first = m_game->turns().size() - std::min(count, MaxGlidedTurns);
    m_turns = m_game->turns().turns(first, m_game->turns().size());
    m_beforeGlide = m_game->turns().stateAfter(first);
    m_legs.clear();
    for (std::size_t index = 0; index < m_turns.size(); ++index) {
        const Turn& turn = m_turns[index];
        TurnFrame last{{middleOf(turn.from)}};
        for (const TurnFrame& frame : framesOf(turn)) {
            m_legs << Leg{index, last, frame};
            last = frame;
        }
        if (turn.gained != 0) {
            m_awaited = PickUpPose{turn.symbol, turn.after.cell};
        }
    }
    m_glide.setDuration(
        static_cast<int>(std::min<qsizetype>(StepMs + FurtherStepMs * (m_legs.size() - 1), LongestGlideMs)));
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
