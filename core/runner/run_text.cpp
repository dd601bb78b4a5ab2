#include "core/runner/run_text.h"

#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <map>

namespace mazewright {

StatusText RunText::result(const ProgramRun& run, std::optional<Cost> leastCost)
{
    const Referee& referee = run.referee();
    if (!run.failure().isEmpty()) {
        return {Tone::Bad, tr("It did not start"), Words::sentence(run.failure())};
    }
    if (run.trace().error()) {
        return describe(*run.trace().error());
    }
    if (!referee.outcome()) {
        return {Tone::Plain, tr("Stopped"), tr("Run starts the program again.")};
    }
    if (referee.outcome() == Referee::Outcome::Win) {
        const QString comparison = TurnText::comparison(referee.maze(), referee.state().cost, leastCost);
        return {Tone::Good, TurnText::status(referee.state()),
                (comparison + ' ' + firstRefusal(run)).trimmed()};
    }
    if (referee.outcome() == Referee::Outcome::Lose) {
        return {Tone::Lost, tr("Lost"),
                TurnText::whyLost(referee.maze(), referee.terms().rules, referee.state())};
    }
    const std::map<Referee::Outcome, QString> headlines{{Referee::Outcome::TurnLimit, tr("Turn limit")},
                                                        {Referee::Outcome::Timeout, tr("Timeout")},
                                                        {Referee::Outcome::BadReply, tr("Bad reply")},
                                                        {Referee::Outcome::Exited, tr("Exited")}};
    return whyTheFoxFailed(run).value_or(
        StatusText{Tone::Warning, headlines.at(*referee.outcome()), Words::sentence(referee.message())});
}

QString RunText::message(const ProgramRun& run)
{
    const Referee& referee = run.referee();
    if (referee.message().isEmpty() || referee.outcome() == Referee::Outcome::BadReply) {
        return referee.message();
    }
    std::optional<StatusText> mistake;
    if (run.trace().error()) {
        mistake = describe(*run.trace().error());
    } else if (referee.outcome() != Referee::Outcome::TurnLimit) { // That advice is to look at the board.
        mistake = whyTheFoxFailed(run);
    }
    return mistake ? tr("%1: %2").arg(mistake->headline, mistake->message.replace('\n', ". "))
                   : referee.message();
}

std::optional<StatusText> RunText::whyTheFoxFailed(const ProgramRun& run)
{
    const Referee& referee = run.referee();
    if (!run.trace().usesFox() || run.isOverdue()) {
        return std::nullopt;
    }
    if (referee.outcome() == Referee::Outcome::Timeout && run.trace().isImporting()) {
        return StatusText{Tone::Warning, tr("The fox was kept waiting"),
                          tr("An import did not finish in %n second(s), so the program was stopped.", nullptr,
                             ProgramRun::ImportSeconds)};
    }
    if (referee.outcome() == Referee::Outcome::Timeout) {
        return StatusText{Tone::Warning, tr("The fox was kept waiting"),
                          //: %1 is a number of seconds, which may have decimals.
                          tr("It was not moved for %1 seconds, so the program was stopped. Look for a long "
                             "sleep, or for a loop without a move in it.")
                              .arg(referee.secondsAllowed())};
    }
    if (referee.outcome() == Referee::Outcome::TurnLimit) {
        // A bump on the way is harmless. What keeps the fox is one that comes again in every round of the
        // loop.
        constexpr std::int64_t TurnsOfALoop = 12;
        const QString refusal = firstRefusal(run, std::ssize(referee.route()) - TurnsOfALoop);
        return StatusText{
            Tone::Warning, tr("Going nowhere"),
            tr("After %n turn(s) this looked like an endless loop, so it was stopped. %1", nullptr,
               std::ssize(referee.route()))
                .arg(refusal.isEmpty()
                         ? tr("The trail shows where the fox goes round and round: make it choose another "
                              "way there.")
                         : tr("%1 Ask wall_ahead() before you move, and turn if it is true.").arg(refusal))};
    }
    if (referee.outcome() != Referee::Outcome::Exited || !run.trace().hasReachedItsEnd()) {
        return std::nullopt;
    }
    if (referee.route().empty()) {
        return StatusText{Tone::Plain, tr("The fox did not move"),
                          tr("The program ended without a move. Add one, such as right() or move().")};
    }
    const QString refusal = firstRefusal(run);
    const QString where =
        referee.state().here.cell == referee.maze().exit()
            ? tr("The program ended on the exit, which stays shut until the fox has every gem.")
            : tr("The program ended with the fox at %1, and the treasure is at %2.")
                  .arg(Words::cell(referee.state().here.cell), Words::cell(referee.maze().exit()));
    return StatusText{Tone::Warning, tr("Not there yet"),
                      where + ' ' +
                          (refusal.isEmpty() ? tr("Add more moves, or repeat them in a loop.") : refusal)};
}

QString RunText::firstRefusal(const ProgramRun& run, std::int64_t afterTurn)
{
    const Referee& referee = run.referee();
    const Route& route = referee.route();
    if (std::cmp_equal(referee.state().moves, route.size())) {
        return {};
    }
    GameState game = newGame(referee.maze(), referee.maze().start(), referee.state().seed);
    for (const Trace::Step& traced : run.trace().steps()) {
        if (traced.deed != Trace::Deed::Move || traced.turns > std::ssize(route)) {
            continue;
        }
        const std::optional<Turn> turn =
            step(referee.maze(), referee.terms().rules, game, route[traced.turns - 1]);
        if (turn && traced.turns > afterTurn && !turn->moved() && !turn->slipped()) {
            return tr("Line %1 could not move %2: %3.")
                .arg(QString::number(traced.line), Words::direction(turn->action), TurnText::refusal(*turn));
        }
    }
    return {};
}

StatusText RunText::describe(const ProgramError& error)
{
    const bool hasLine = error.line > 0;
    const QString headline =
        error.isEndlessLoop() ? (hasLine ? tr("Endless loop at line %1").arg(error.line) : tr("Endless loop"))
                              : (hasLine ? tr("Error on line %1").arg(error.line) : tr("Error"));
    const QString python = error.message.isEmpty() ? QString() : Words::printable(error.message) + '\n';
    return {error.isEndlessLoop() ? Tone::Warning : Tone::Bad, headline, python + advice(error)};
}

QString RunText::advice(const ProgramError& error)
{
    const std::map<QString, QString> byCause{
        {"colon", tr("A line that begins with while, for, if, else or def must end with a colon.")},
        {"no-block", tr("What belongs to the line with the colon must stand further right. Press Tab at the "
                        "start of this line.")},
        {"indent",
         tr("Line it up with the other lines of its block. Tab moves a line right, and Shift+Tab left.")},
        {"bracket", tr("Give each opening bracket on this line its closing one.")},
        {"quote", tr("Text needs a quote at each end, as in \"hello\".")},
        {"character",
         tr("Delete that character and type it again. Such ones come with text that was pasted.")},
        {"equals", tr("To compare two things, write == and not =.")},
        {"syntax", tr("Look for a misspelt word, or a missing bracket, comma or colon, on this line or the "
                      "one above.")},
        {"misspelt", tr("Did you mean %1? Spelling and capitals must be exact.")},
        {"unknown-name", tr("Python does not know %1. Take a name from the list of functions, or define it "
                            "above this line. Text needs quotes.")},
        {"no-import", tr("Make “%1” the first line of the program.")},
        {"uncalled", tr("%1 does nothing without its brackets. Write %1().")},
        {"arguments", tr("Write %1() with nothing in its brackets. To do something three times, put it under "
                         "“for i in range(3):”.")},
        {"step", tr("Give %1() one of this level's steps, as letters in quotes, such as %1(\"R\").")},
        {"cell",
         tr("A cell is a pair in brackets of its own, counted from 1, as in %1((2, 3)) or %1(position()).")},
        {"input", tr("There is no keyboard for input() here. Put the value into the program.")},
        {"recursion", tr("A function calls itself without end. Give it a case in which it does not, or use a "
                         "while loop.")},
        {"module",
         tr("Check the module's name. One of your own must be saved in the same folder as this program.")},
        {"endless", tr("The program went on and on without moving the fox, so it was stopped. Put a move "
                       "inside the loop, indented under it, or give the loop a way to end.")},
        {"spinning", tr("The fox turned on the spot again and again, so the program was stopped. Put a move "
                        "inside the loop, indented under it, or give the loop a way to end.")}};
    const auto found = byCause.find(error.cause);
    return found == byCause.end()
               ? tr("To see what goes wrong, print the values that this line uses, just above it.")
               : QString(found->second).replace("%1", Words::excerpt(error.word));
}

} // namespace mazewright
