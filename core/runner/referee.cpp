#include "core/runner/referee.h"

#include "core/runner/trace.h"
#include "core/text/json.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr qsizetype LongestReply = 1000;
constexpr qsizetype LongestQuote = 60;

constexpr qint64 MaxUnread = qint64{16} << 20;

QJsonArray rowsOf(const Maze& maze)
{
    QJsonArray rows;
    for (int row = 0; row < maze.size().rows; ++row) {
        QByteArray text;
        for (Cell cell{row, 0}; cell.col < maze.size().cols; ++cell.col) {
            text += static_cast<char>(maze.symbolAt(cell));
        }
        rows.append(QString::fromLatin1(text));
    }
    return rows;
}

QString quoted(const QByteArray& line)
{
    const QString text = QString::fromUtf8(line.left(4 * LongestQuote));
    return Words::printable(text.left(LongestQuote)) + (text.size() > LongestQuote ? "…" : "");
}

} // namespace

Referee::Referee(Maze maze, const Terms& terms)
    : m_maze(std::move(maze)),
      m_terms(terms),
      m_rows(rowsOf(m_maze)),
      m_state(newGame(m_maze, m_maze.start(), terms.seed)),
      m_drawing(m_maze.size())
{
    queueLine(0);
}

void Referee::startNextGame()
{
    m_state = newGame(m_maze, m_maze.start(), m_state.seed + 1);
    ++m_episode;
    m_isInStep = false;
    m_route.clear();
    m_drawing = Drawing(m_maze.size());
    m_asked.clear();
    m_outcome.reset();
    m_message.clear();
    queueLine(0);
}

QString Referee::outcomeName() const
{
    return std::array{
        "win", "lose", "turn-limit", "timeout", "bad-reply", "exited"}[static_cast<int>(m_outcome.value())];
}

void Referee::take(const QByteArray& output)
{
    m_unfinished += output;
    qsizetype done = 0;
    // A program that prints its moves without reading must not pile up answers here. The rest waits for the
    // next call.
    for (qsizetype end = 0;
         !m_outcome && m_toSend.size() < MaxUnread && (end = m_unfinished.indexOf('\n', done)) >= 0;
         done = end + 1) {
        takeReply(m_unfinished.sliced(done, end - done));
    }
    m_unfinished.remove(0, m_outcome && !hasNextGame() ? m_unfinished.size() : done);
    if (!m_outcome && m_unfinished.size() > LongestReply && !m_unfinished.contains('\n')) {
        takeReply(std::exchange(m_unfinished, {}));
    }
}

void Referee::takeReply(const QByteArray& line)
{
    const std::optional<Action> action = parseAction(line.left(LongestReply).toStdString(), m_maze.actions());
    if (action && line.size() <= LongestReply) {
        takeAction(*action);
    } else if (line.startsWith(Trace::RecordMark)) {
        m_records << line;
    } else if (line.size() <= LongestReply && takeRequest(line)) {
        return;
    } else if (m_terms.episodes && line.trimmed() == "resign") {
        conclude(Outcome::Exited,
                 tr("the program gave up before reply %1; it must go on until the status is win or lose")
                     .arg(m_route.size() + 1));
        queueLine(0);
    } else {
        conclude(Outcome::BadReply, tr("reply %1 was “%2”, which is not one action; print a line such as R, "
                                       "2 or right, and put diagnostics on standard error")
                                        .arg(QString::number(m_route.size() + 1), quoted(line)));
    }
}

bool Referee::takeRequest(const QByteArray& line)
{
    static const QRegularExpression Form(
        R"(^(neighbou?rs|mark)(?:\s+(-?\d+)[\s,]+(-?\d+)(?:\s+(\S+)\s*(.*))?$)?)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = Form.match(QString::fromUtf8(line).trimmed());
    if (!match.hasMatch()) {
        return false;
    }
    // A number that is too large for an int reads as 0, which is outside the map too.
    const Cell cell =
        toCell({std::max(match.captured(2).toInt(), 0), std::max(match.captured(3).toInt(), 0)});
    const bool isMark = match.captured(1).toLower() == "mark";
    if (!match.hasCaptured(2) || (!isMark && match.hasCaptured(4))) {
        conclude(Outcome::BadReply,
                 tr("“%1” needs a row and a column, as in “neighbours 2 3” or “mark 2 3 red text”")
                     .arg(quoted(line)));
    } else if (isMark) {
        takeMark(cell, match.captured(4), match.captured(5));
    } else {
        answerNeighbours(cell);
    }
    return true;
}

void Referee::answerNeighbours(Cell cell)
{
    QJsonArray neighbours;
    if (m_maze.size().contains(cell)) {
        for (const Move& move : openMovesFrom(m_maze, m_terms.rules, m_state.here, cell)) {
            neighbours << QJsonObject{{"step", toQString(lettersOf(move.action))},
                                      {"cell", toJson(move.after.cell)}};
        }
        if (m_terms.searchingRenewsTime && !m_asked.contains(m_maze.size().indexOf(cell))) {
            m_asked << m_maze.size().indexOf(cell);
            ++m_progress;
        }
    }
    m_toSend += toJsonLine({{"neighbours", neighbours}}) + '\n';
}

void Referee::takeMark(Cell cell, const QString& colour, const QString& text)
{
    constexpr qsizetype LongestText = 40;
    if (!m_maze.size().contains(cell)) {
        conclude(Outcome::BadReply,
                 tr("the program marked %1, which is outside the map; rows and columns count from 1")
                     .arg(Words::cell(cell)));
        return;
    }
    const QColor chosen = QColor::fromString(colour);
    if (!colour.isEmpty() && colour != "-" && !chosen.isValid()) {
        conclude(Outcome::BadReply,
                 tr("the colour of a mark was “%1”; give a name such as red, or a code such as #ff8800")
                     .arg(Words::excerpt(colour)));
        return;
    }
    const int cellsBefore = m_drawing.cellCount();
    m_drawing.add({cell, Words::printable(text.left(LongestText)), chosen, std::ssize(m_route)});
    if (m_terms.searchingRenewsTime && m_drawing.cellCount() > cellsBefore) {
        ++m_progress;
    }
}

void Referee::takeAction(Action action)
{
    m_route.push_back(action);
    const Turn turn = *step(m_maze, m_terms.rules, m_state, m_route.back());
    if (turn.status != Status::NotOver) {
        conclude(turn.status == Status::Win ? Outcome::Win : Outcome::Lose);
    } else if (std::ssize(m_route) >= m_terms.maxTurns.value_or(usualTurnLimit(m_maze))) {
        conclude(Outcome::TurnLimit, tr("the program had not arrived after %n turn(s); look for a loop, or "
                                        "for a move that is refused again and again",
                                        nullptr, std::ssize(m_route)));
    }
    queueLine(turn.reward);
}

void Referee::queueLine(Hundredths reward)
{
    ++m_progress;
    QJsonObject object{{"position", toJson(m_state.here.cell)},
                       {"mode", toQString(nameOf(m_state.mode))},
                       {"valid_actions", validActionsJson(m_maze, m_state.here)},
                       {"status", toQString(nameOf(m_state.status))}};
    addState(object, m_maze, m_state.here);
    if (m_route.empty() && !m_outcome) {
        object["map"] = m_rows;
        object["exit"] = toJson(m_maze.exit());
        addMovement(object, m_maze.movement(), m_maze.actions());
    }
    if (m_terms.episodes) {
        object["episode"] = qint64{m_episode};
    }
    if (m_terms.rules.scoring) {
        object["reward"] = toReal(reward);
        object["total"] = toReal(m_state.total);
    }
    if (m_outcome) {
        object["outcome"] = outcomeName();
        m_isInStep = true;
    }
    m_toSend += toJsonLine(object, m_terms.observes ? std::optional(Observation(m_maze, m_state.here))
                                                    : std::nullopt) +
                '\n';
}

void Referee::noteTimeout()
{
    const QString advice = m_unfinished.isEmpty()
                               ? tr("print one action for each line that is read, and flush the output, in "
                                    "Python with print(action, flush=True)")
                               : tr("“%1” needs a line end").arg(quoted(m_unfinished));
    conclude(Outcome::Timeout,
             tr("reply %1 did not come within %2 s")
                     .arg(QString::number(m_route.size() + 1), QString::number(secondsAllowed())) +
                 "; " + advice);
}

void Referee::noteExit(std::optional<int> status)
{
    while (!m_outcome && !m_unfinished.isEmpty()) {
        m_toSend.clear();
        take(m_unfinished.endsWith('\n') ? "" : "\n");
    }
    if (m_episode > 1 && m_route.empty()) {
        const int game = m_episode - 1;
        const QString event =
            status ? tr("the program ended with status %1 after game %2").arg(*status).arg(game)
                   : tr("the program crashed after game %1").arg(game);
        conclude(Outcome::Exited,
                 event + "; " + tr("with --episodes it must read on after a line with an outcome"));
    }
    const std::size_t reply = m_route.size() + 1;
    const QString event = status
                              ? tr("the program ended with status %1 before reply %2").arg(*status).arg(reply)
                              : tr("the program crashed before reply %1").arg(reply);
    conclude(Outcome::Exited, event + "; " +
                                  tr("it must go on until the status is win or lose, and its standard error "
                                     "may say why it did not"));
}

void Referee::noteBacklog(qint64 count)
{
    // A line holds at most the map and an observation: five bytes a cell.
    if (count >= MaxUnread + 6 * m_maze.size().cellCount()) {
        conclude(Outcome::BadReply,
                 tr("the program answers without reading; read one line before each reply"));
    }
}

void Referee::conclude(Outcome outcome, const QString& message)
{
    if (!m_outcome) {
        m_outcome = outcome;
        m_message = message;
    }
}

} // namespace mazewright
