#include "core/models/record_keeper.h"

#include "core/models/game_model.h"
#include "core/models/map_model.h"

namespace mazewright {

RecordKeeper::RecordKeeper(const MapModel& map, const GameModel& game, const QString& dataFolder,
                           const Clock& clock)
    : m_map(map), m_game(game), m_progress(dataFolder), m_watch(clock), m_hashing([this](QString hash) {
          m_fingerprint = std::move(hash);
          m_fingerprintRevision = m_awaitedRevision;
          emit lookedUp();
      })
{
    connect(&game, &GameModel::played, this, &RecordKeeper::followTurns);
    connect(&game, &GameModel::guideReady, this, &RecordKeeper::awardStars);
    connect(&game, &GameModel::restarted, this, [this] {
        m_watch.set({});
        m_result.reset();
    });
}

const QString& RecordKeeper::fingerprint() const
{
    if (m_map.revision() != m_fingerprintRevision) {
        m_fingerprintRevision = m_map.revision();
        m_fingerprint = fingerprintOf(m_map.draft());
    }
    return m_fingerprint;
}

bool RecordKeeper::isBestKnown() const
{
    if (m_fingerprintRevision == m_map.revision() ||
        m_map.draft().extent().cellCount() <= MapModel::MaxCellsAtOnce) {
        return true;
    }
    if (m_map.revision() != m_awaitedRevision) {
        m_awaitedRevision = m_map.revision();
        m_hashing.start([draft = m_map.draft()](const std::stop_token&) { return fingerprintOf(draft); });
    }
    return false;
}

std::optional<Score> RecordKeeper::best() const
{
    return m_game.maze() ? m_progress.bests().find(fingerprint(), m_game.rules(), m_game.sight())
                         : std::nullopt;
}

void RecordKeeper::setPaused(bool paused)
{
    m_watch.setRunning(!paused && m_game.isRunning() && !m_game.turns().empty());
}

void RecordKeeper::followTurns()
{
    setPaused(false);
    const GameState& state = m_game.state();
    if (state.status != Status::Win) {
        return;
    }
    const Score score{state.moves, m_watch.elapsed(),
                      m_game.rules().scoring ? std::optional(state.total) : std::nullopt,
                      m_game.maze()->hasCosts() ? std::optional(state.cost) : std::nullopt};
    m_result = {.score = score,
                .counts = m_game.help() == Help() && m_game.origin() == m_game.maze()->start(),
                .previous = best(),
                .isFirst = !m_progress.hasWon(fingerprint())};
    if (m_result->counts) {
        tellOf(m_progress.bests().add(fingerprint(), m_game.rules(), score, m_game.sight()));
    }
    awardStars();
}

void RecordKeeper::awardStars()
{
    if (m_result && m_game.origin() == m_game.maze()->start() && m_game.leastCost()) {
        m_result->stars = starsFor(m_game.state().cost, *m_game.leastCost(), m_game.help());
        tellOf(m_progress.addStars(fingerprint(), m_result->stars));
    }
}

void RecordKeeper::tellOf(const QString& problem)
{
    if (!problem.isEmpty()) {
        emit storageProblem(problem);
    }
}

} // namespace mazewright
