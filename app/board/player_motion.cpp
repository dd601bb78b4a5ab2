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
constexpr qreal NudgeCells = 0.2;

/// The fox is nearer to the eye at the top of a leap.
constexpr qreal LeapSize = 1.45;

/// Adds the poses of one step, or of one of those in a slide.
void addStepPoses(QList<PlayerPose>& path, Cell from, Action step, Size size)
{
    const StepLines lines = linesOfStep(from, step, size);
    if (lines.size() > 1) {
        path << PlayerPose{lines.front().p2()} << PlayerPose{.place = lines.front().p2(), .size = 0}
             << PlayerPose{.place = lines.back().p1(), .size = 0} << PlayerPose{lines.back().p1()};
    } else if (isLeap(step)) {
        for (const qreal along : {0.25, 0.5, 0.75}) {
            const qreal height = 4 * along * (1 - along);
            path << PlayerPose{.place = lines.front().pointAt(along) - QPointF(0, 0.3 * height),
                               .size = std::lerp(1.0, LeapSize, height)};
        }
    }
    path << PlayerPose{lines.back().p2()};
}

void addTurnPoses(QList<PlayerPose>& path, const Turn& turn)
{
    if (!turn.moved()) {
        const QLineF aim(middleOf(turn.from), middleOf(targetOf(turn.from, turn.action)));
        path << PlayerPose{aim.pointAt(NudgeCells / aim.length())} << PlayerPose{aim.p1()};
    }
    Cell cell = turn.from;
    for (int made = 0; made < turn.length; ++made) {
        addStepPoses(path, cell, turn.action, turn.mapSize);
        cell = turn.mapSize.wrapped(targetOf(cell, turn.action));
    }
    if (turn.jumped()) {
        for (const qreal size : {0.5, 0.0}) {
            path << PlayerPose{.place = middleOf(turn.met), .size = size};
        }
        for (const qreal size : {0.0, 0.5, 1.0}) {
            path << PlayerPose{.place = middleOf(turn.after.cell), .size = size};
        }
    }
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
    const std::optional<Action> heading =
        m_game->isRunning() ? m_game->maze()->headingOf(m_game->state().here) : std::nullopt;
    if (!isRunning(m_glide)) {
        return PlayerPose{.place = middleOf(m_game->state().here.cell),
                          .status = m_game->state().status,
                          .celebration = isRunning(m_confetti) ? m_confetti.currentValue().toReal() : 0,
                          .pickUp = pickUp,
                          .heading = heading};
    }
    const qreal along = m_glide.currentValue().toReal() * static_cast<qreal>(m_path.size() - 1);
    const qsizetype leg = std::min(static_cast<qsizetype>(along), m_path.size() - 2);
    const qreal share = along - static_cast<qreal>(leg);
    return PlayerPose{.place = QLineF(m_path[leg].place, m_path[leg + 1].place).pointAt(share),
                      .size = std::lerp(m_path[leg].size, m_path[leg + 1].size, share),
                      .pickUp = pickUp,
                      .heading = heading};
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
    m_glide.stop();
    raisePickUp();
    m_beforeGlide = m_game->turns().stateAfter(m_game->turns().size() - turns.size());
    m_path = {{middleOf(turns.front().from)}};
    for (const Turn& turn : turns) {
        addTurnPoses(m_path, turn);
        if (turn.gained != 0) {
            m_awaited = PickUpPose{turn.symbol, turn.after.cell};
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
