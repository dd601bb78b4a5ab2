#pragma once

#include "core/rules/route.h"

#include <QCoreApplication>

namespace mazewright {

/// The protocol of one game with an outside program: the lines that the program is sent, and what its replies
/// mean. It only handles bytes, so it can be tested without a process.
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
    };

    /// A program may load a model before its first move.
    static constexpr int FirstMoveFactor = 10;

    Referee(Maze maze, const Terms& terms);

    /// Takes whatever the program has printed, in any pieces.
    void take(const QByteArray& output);
    /// What is to be sent to the program. It is handed over once.
    QByteArray takeLines() { return std::exchange(m_toSend, {}); }
    /// The time that the program has for its next reply.
    double secondsAllowed() const { return m_terms.moveSeconds * (m_route.empty() ? FirstMoveFactor : 1); }
    void noteTimeout();
    /// `how` is such as "ended with status 1".
    void noteExit(const QString& how);
    /// `count` bytes that were sent lie unread.
    void noteBacklog(qint64 count);

    const std::optional<Outcome>& outcome() const { return m_outcome; }
    /// Scripts rely on it.
    QString outcomeName() const;
    /// What to fix, unless the game was won or lost.
    const QString& message() const { return m_message; }
    const Route& route() const { return m_route; }
    const GameState& state() const { return m_state; }

private:
    void takeReply(const QByteArray& line);
    void queueLine(Hundredths reward);
    void conclude(Outcome outcome, const QString& message = {});

    Maze m_maze;
    Terms m_terms;
    GameState m_state;
    Route m_route;
    QByteArray m_unfinished;
    QByteArray m_toSend;
    std::optional<Outcome> m_outcome;
    QString m_message;
};

} // namespace mazewright
