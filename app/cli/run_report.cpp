#include "app/cli/run_report.h"

#include "core/runner/run_text.h"
#include "core/text/json.h"
#include "core/text/text_table.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QJsonObject>
#include <Qt>

namespace mazewright::cli {
namespace {

/// Scripts rely on them. They are the keys of a result, and a field is empty where JSON has no such key.
QStringList runHeadings()
{
    return {"file",     "program", "episode", "outcome", "moves",   "turns",
            "shortest", "total",   "seed",    "route",   "message", "marked"};
}

QJsonObject resultOf(const RunReport::Entry& entry, const ProgramRun& run)
{
    const Referee& referee = run.referee();
    QJsonObject result{{"file", entry.file},
                       {"outcome", referee.outcomeName()},
                       {"moves", referee.state().moves},
                       {"turns", static_cast<qint64>(referee.route().size())},
                       {"shortest", entry.shortest},
                       {"marked", referee.drawing().cellCount()},
                       {"route", toQString(toLetters(referee.route()))}};
    if (!entry.program.isEmpty()) {
        result["program"] = entry.program;
    }
    if (referee.terms().episodes) {
        result["episode"] = qint64{referee.episode()};
    }
    if (referee.terms().rules.scoring) {
        result["total"] = toReal(referee.state().total);
    }
    if (referee.terms().rules.slip > 0) {
        result["seed"] = static_cast<qint64>(referee.state().seed);
    }
    if (!referee.message().isEmpty()) {
        result["message"] = RunText::message(run);
    }
    return result;
}

} // namespace

RunReport::RunReport(const CommandLine& line, bool wantsCsv, bool hasEpisodes)
    : m_line(line), m_wantsCsv(wantsCsv), m_hasEpisodes(hasEpisodes)
{
    if (wantsCsv) {
        line.console().out << csvLine(runHeadings()) << Qt::flush;
    } else if (!line.wantsJson()) {
        printRow({tr("Episode"), tr("Outcome"), tr("Moves"), tr("Turns"), tr("Shortest"), tr("Map")});
    }
}

void RunReport::print(const Entry& entry, const ProgramRun& run)
{
    const Referee& referee = run.referee();
    ++m_games;
    m_wins += referee.outcome() == Referee::Outcome::Win ? 1 : 0;
    if (m_line.wantsJson()) {
        m_line.printJson(resultOf(entry, run));
    } else if (m_wantsCsv) {
        const QJsonObject result = resultOf(entry, run);
        QStringList fields;
        for (const QString& heading : runHeadings()) {
            const QJsonValue value = result[heading];
            fields << (heading == "total" && value.isDouble() ? QString::number(value.toDouble(), 'f', 2)
                                                              : value.toVariant().toString());
        }
        m_line.console().out << csvLine(fields) << Qt::flush;
    } else {
        printText(entry, run);
    }
}

void RunReport::printRow(const QStringList& fields) const
{
    m_line.console().out << (m_hasEpisodes ? fields[0].rightJustified(7) + "  " : QString())
                         << fields[1].leftJustified(11) << fields[2].rightJustified(7)
                         << fields[3].rightJustified(8) << fields[4].rightJustified(10) << "  " << fields[5]
                         << Qt::endl;
}

void RunReport::printText(const Entry& entry, const ProgramRun& run) const
{
    const Referee& referee = run.referee();
    QString rest = Words::printable(entry.program.isEmpty() ? entry.file
                                                            : tr("%1, by %2").arg(entry.file, entry.program));
    if (referee.terms().rules.scoring) {
        rest = tr("%1, total %2").arg(rest, TurnText::reward(referee.state().total));
    }
    if (referee.drawing().cellCount() > 0) {
        rest = tr("%1, marked %2").arg(rest, Words::number(referee.drawing().cellCount()));
    }
    if (!referee.message().isEmpty()) {
        rest += ": " + RunText::message(run);
    }
    printRow({QString::number(referee.episode()), referee.outcomeName(),
              QString::number(referee.state().moves), QString::number(referee.route().size()),
              QString::number(entry.shortest), rest});
}

void RunReport::sumUp(const QString& maps, bool countsGames) const
{
    QTextStream& out = m_line.wantsJson() || m_wantsCsv ? m_line.console().err : m_line.console().out;
    if (countsGames || !maps.isEmpty()) {
        out << tr("Won %1 of %n game(s)", nullptr, m_games).arg(Words::number(m_wins));
        if (!maps.isEmpty()) {
            out << "; " << maps;
        }
        out << Qt::endl;
    }
}

} // namespace mazewright::cli
