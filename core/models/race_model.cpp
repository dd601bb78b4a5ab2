#include "core/models/race_model.h"

namespace mazewright {
namespace {

using namespace std::chrono_literals;

constexpr auto CountdownLength = 3000ms;
constexpr auto PollInterval = 15ms;

} // namespace

RaceModel::RaceModel(GameModel& player, const Clock& clock, std::uint64_t seed)
    : m_player(player), m_random(seed), m_watch(clock)
{
    m_poll.setInterval(PollInterval);
    m_poll.callOnTimeout(this, &RaceModel::catchUp);
    connect(&player, &GameModel::restarted, this, &RaceModel::restart);
}

RaceModel::Phase RaceModel::phase() const
{
    if (!m_level) {
        return Phase::Off;
    }
    if (m_player.state().status != Status::NotOver) {
        return m_player.state().status == Status::Win ? Phase::PlayerWon : Phase::PlayerLost;
    }
    if (m_rival.state().status == Status::Win) {
        return Phase::RivalWon;
    }
    return !m_watch.isRunning() ? Phase::Paused : secondsToGo() > 0 ? Phase::Countdown : Phase::Running;
}

int RaceModel::secondsToGo() const
{
    return static_cast<int>(
        std::chrono::ceil<std::chrono::seconds>(std::max(CountdownLength - m_watch.elapsed(), 0ms)).count());
}

std::optional<int> RaceModel::lead() const
{
    const Guide* guide = m_player.guide();
    const std::optional<int> rival = guide ? guide->movesFrom(m_rival.state().here) : std::nullopt;
    const std::optional<int> player = guide ? guide->movesFrom(m_player.state().here) : std::nullopt;
    return rival && player ? std::optional(*rival - *player) : std::nullopt;
}

void RaceModel::setLevel(std::optional<RaceLevel> level)
{
    m_level = level;
    m_agent.reset();
    m_player.reset();
}

void RaceModel::raceAgent(const Policy& policy)
{
    m_level = RaceLevel::Hard;
    m_agent = policy;
    m_rival.setMaze(m_player.maze());
    m_player.reset();
}

void RaceModel::restart()
{
    if (!m_player.maze() || (m_agent && !m_player.maze()->isCopyOf(*m_rival.maze()))) {
        m_level.reset();
        m_agent.reset();
    }
    m_watch.set({});
    m_poll.stop();
    if (m_level) {
        m_nextTick = CountdownLength + profileOf(*m_level).firstMove;
        m_watch.setRunning(true);
        m_poll.start();
    }
    m_rival.setMaze(m_level ? m_player.maze() : std::nullopt);
    emit changed();
}

void RaceModel::setPaused(bool paused)
{
    catchUp();
    if (paused ? isUnderWay() : phase() == Phase::Paused) {
        m_watch.setRunning(!paused);
        m_poll.start();
        emit changed();
    }
}

bool RaceModel::admitsMove()
{
    catchUp();
    return phase() == Phase::Off || phase() == Phase::Running;
}

void RaceModel::catchUp()
{
    const auto seconds = secondsToGo();
    bool hasChanged = seconds != m_shownSeconds;
    m_shownSeconds = seconds;
    // On a large maze the guide is made during the countdown. If that is not enough, the rival starts late.
    const Guide* guide = isUnderWay() ? m_player.guide() : nullptr;
    m_nextTick = guide || !isUnderWay() ? m_nextTick : std::max(m_nextTick, m_watch.elapsed());
    while (guide && phase() == Phase::Running && m_nextTick < m_watch.elapsed()) {
        const RivalProfile profile = profileOf(*m_level);
        const State here = m_rival.state().here;
        // An agent that has led itself into a trap or a pit has no action left, and stays there.
        const std::optional<ActionValues> values = m_agent ? m_agent->valuesAt(here) : std::nullopt;
        const std::optional<Action> intended =
            values ? m_agent->actions()[bestOf(*values)] : guide->bestAction(here);
        if (const auto action = intended ? rivalAction(*m_rival.maze(), m_rival.state(), *intended,
                                                       guide->safeActions(here), profile, m_random)
                                         : std::nullopt) {
            m_rival.play({*action});
            hasChanged = true;
        }
        m_nextTick += profile.tick;
    }
    if (!isUnderWay()) {
        m_poll.stop();
    }
    if (hasChanged) {
        emit changed();
    }
}

} // namespace mazewright
