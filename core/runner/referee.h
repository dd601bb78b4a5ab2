#pragma once

#include "core/rules/names.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace mazewright {

/// The protocol of an outside program's games on one map: the lines that the program is sent, and what its
/// replies mean. It only handles bytes, so it can be tested without a process.
class Referee {
    Q_DECLARE_TR_FUNCTIONS(Referee)

public:
    enum class Outcome { Win, Lose, TurnLimit, Timeout, BadReply, Exited };

    struct Terms {
        Rulebook rules = classicRules();
        double moveSeconds = 5;
        /// By default, ten for each cell, and as many again for each key letter and gem.
        std::optional<std::int64_t> maxTurns;
        bool observes = false;
        /// Of the first game. Each later one takes the next number.
        std::uint64_t seed = 0;
        /// With a number of games, even one, the lines say which it is and a program may resign it.
        std::optional<std::int64_t> episodes;
        /// A program may load a model before its first move.
        int firstMoveFactor = 10;
        /// After its last line a program may want to save something.
        double secondsToEnd = 1;
    };

    Referee(Maze maze, const Terms& terms);

    /// Takes whatever the program has printed, in any pieces.
    void take(const QByteArray& output);
    /// What is to be sent to the program. It is handed over once.
    QByteArray takeLines() { return std::exchange(m_toSend, {}); }
    /// The time that the program has for its next reply.
    double secondsAllowed() const
    {
        return m_terms.moveSeconds * (m_route.empty() ? m_terms.firstMoveFactor : 1);
    }
    void noteTimeout();
    /// `how` is such as "ended with status 1".
    void noteExit(const QString& how);
    /// `count` bytes that were sent lie unread.
    void noteBacklog(qint64 count);

    /// This game is over, another is due, and the program is in a state to play it.
    bool hasNextGame() const { return m_isInStep && m_episode < m_terms.episodes.value_or(1); }
    void startNextGame();

    const Maze& maze() const { return m_maze; }
    const Terms& terms() const { return m_terms; }
    /// From 1. All that follows is about this game.
    std::int64_t episode() const { return m_episode; }
    const std::optional<Outcome>& outcome() const { return m_outcome; }
    /// Scripts rely on it.
    QString outcomeName() const;
    /// What to fix, unless the game was won or lost.
    const QString& message() const { return m_message; }
    const Route& route() const { return m_route; }
    const GameState& state() const { return m_state; }

private:
    void takeReply(const QByteArray& line);
    void takeAction(Action action);
    void queueLine(Hundredths reward);
    void conclude(Outcome outcome, const QString& message = {});

    Maze m_maze;
    Terms m_terms;
    QJsonArray m_rows;
    std::int64_t m_episode = 1;
    /// The game has ended with a last line, rather than with a fault of the program.
    bool m_isInStep = false;
    GameState m_state;
    Route m_route;
    QByteArray m_unfinished;
    QByteArray m_toSend;
    std::optional<Outcome> m_outcome;
    QString m_message;
};

} // namespace mazewright
