#pragma once

#include "core/rules/names.h"
#include "core/runner/drawing.h"

#include <QByteArrayList>
#include <QCoreApplication>
#include <QJsonArray>
#include <QSet>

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
        /// Whether the time for a move begins again when the program marks or asks about a new cell.
        bool searchingRenewsTime = false;
        /// A limit on the whole run, for a program that nobody watches.
        std::optional<int> secondsInAll;
    };

    Referee(Maze maze, const Terms& terms);

    /// Takes whatever the program has printed, in any pieces.
    void take(const QByteArray& output);
    /// What is to be sent to the program. It is handed over once.
    QByteArray takeLines() { return std::exchange(m_toSend, {}); }
    /// The records that fox_report.py has put among the replies, for a Trace. They are handed over once.
    QByteArrayList takeRecords() { return std::exchange(m_records, {}); }
    /// It grows whenever the time for a reply begins again. A question or a mark is no reply.
    std::int64_t progress() const { return m_progress; }
    /// The time that the program has for its next reply.
    double secondsAllowed() const
    {
        return m_terms.moveSeconds * (m_route.empty() ? m_terms.firstMoveFactor : 1);
    }
    void noteTimeout();
    /// The program is not to be waited for any longer, for a reason that the clause gives.
    void noteTimeout(const QString& cause) { conclude(Outcome::Timeout, cause); }
    /// A program that crashed has no status.
    void noteExit(std::optional<int> status);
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
    const Drawing& drawing() const { return m_drawing; }

private:
    void takeReply(const QByteArray& line);
    void takeAction(Action action);
    /// False if the line is neither a question nor a mark.
    bool takeRequest(const QByteArray& line);
    void answerNeighbours(Cell cell);
    void takeMark(Cell cell, const QString& colour, const QString& text);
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
    Drawing m_drawing;
    /// The indices of the cells whose neighbours were asked for.
    QSet<std::int64_t> m_asked;
    std::int64_t m_progress = 0;
    QByteArrayList m_records;
    QByteArray m_unfinished;
    QByteArray m_toSend;
    std::optional<Outcome> m_outcome;
    QString m_message;
};

} // namespace mazewright
