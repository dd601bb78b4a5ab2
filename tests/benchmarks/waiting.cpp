#include "app/marking/marking_dialog.h"
#include "core/edit/edits.h"
#include "tests/benchmarks/bench_window.h"
#include "tests/benchmarks/benchmarks.h"

#include <QAction>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLabel>
#include <QTimer>

#include <cstdio>

namespace mazewright::bench {

namespace {

/// Prints the longest time for which the GUI thread takes no event, from the deed until `isDone`.
void measureStall(const char* name, const std::function<void()>& deed, const std::function<bool()>& isDone)
{
    QElapsedTimer whole;
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    const auto beat = [&] { longest = std::max(longest, sinceBeat.restart()); };
    QTimer heart;
    heart.callOnTimeout(beat);
    heart.start(1);
    whole.start();
    sinceBeat.start();
    deed();
    do {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    } while (!isDone());
    Bench::repaint();
    beat();
    std::printf("%s: held for at most %lld ms, done in %lld ms\n", name, longest, whole.elapsed());
    std::fflush(stdout);
}

std::function<void()> triggering(const Bench& bench, const char* action)
{
    return [&bench, action] { bench.window.findChild<QAction*>(action)->trigger(); };
}

void press(const Bench& bench, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QKeyEvent event(QEvent::KeyPress, key, modifiers);
    QCoreApplication::sendEvent(&bench.board, &event);
}

/// One corridor that winds through the whole map.
Draft longestCorridor()
{
    constexpr int Side = MaxSide - 1;
    return newRoom({Side, Side}, false).rewritten([](int row, auto& cells) {
        if (row % 2 == 1) {
            cells.assign(Side, '#');
            cells[row % 4 == 1 ? Side - 1 : 0] = '.';
        }
    });
}

void measureLongGame()
{
    Bench bench(mapOf(Terrain::OpenField, 9));
    GameModel& game = bench.workspace.game();
    for (const std::size_t turns : {10, 1'000'000}) {
        while (game.turns().size() < turns) {
            const std::size_t count = std::min<std::size_t>(turns - game.turns().size(), 10'000);
            Route toAndFro(count, Action::Right);
            for (std::size_t index = 1; index < count; index += 2) {
                toAndFro[index] = Action::Left;
            }
            game.play(toAndFro);
        }
        const double pair = timeOf(21, [&] {
            game.play({Action::Down});
            Bench::repaint();
            game.rewindTo(game.turns().size() - 1);
            Bench::repaint();
        });
        std::printf("a move and an undo at turn %zu: %.1f ms\n", turns, pair);
    }
}

void measurePlay()
{
    Bench bench(longestCorridor());
    const GameModel& game = bench.workspace.game();
    const auto atOnce = [] { return true; };
    measureStall(
        "a run along the longest corridor", [&] { press(bench, Qt::Key_Right, Qt::ShiftModifier); }, atOnce);
    measureStall("the first hint", triggering(bench, "hint"), [&] { return game.help().wasShownTheWay; });
    measureStall("a race", triggering(bench, "race-3"),
                 [&] { return !bench.workspace.race().rival().turns().empty(); });

    bench.workspace.document().replace(painted(longestCorridor(), {{MaxSide - 3, MaxSide - 3}}, '.'),
                                       {"with a choice"});
    bench.awaitVerdict();
    measureStall("two shortest routes", triggering(bench, "two-routes"),
                 [&] { return bench.window.activity().boardContent().game->state().status == Status::Win; });
    measureStall("to the start of their replay", triggering(bench, "replay-rewind"), atOnce);
}

void measureEdit()
{
    Bench bench(mapOf(Terrain::Maze, MaxSide - 1));
    MapDocument& document = bench.workspace.document();
    const auto isChecked = [&] { return document.map().report().has_value(); };
    bench.workspace.setMode(Mode::Edit);
    for (const char* action :
         {"rotate-clockwise", "undo", "redo", "flip-left-right", "insert-column-left", "invert", "undo",
          "select-all", "copy", "paste", "rotate-clockwise", "erase", "fill"}) {
        measureStall(action, triggering(bench, action), isChecked);
    }
    measureStall("a fill", [&] { press(bench, Qt::Key_Return); }, isChecked);

    const QString path = bench.folder.filePath("large.maze");
    const std::string other = mapOf(Terrain::RandomWalls, MaxSide).toText();
    const bool isWritten = !writeAtomically(path, mapOf(Terrain::Maze, MaxSide).toText());
    document.replace({}, {"nothing"});
    measureStall("opening a file", [&] { bench.window.open(MapSource(path)); }, isChecked);
    const quint64 revision = document.map().revision();
    if (isWritten && !writeAtomically(path, other)) {
        measureStall(
            "reloading it", [] {}, [&] { return document.map().revision() != revision && isChecked(); });
    }
    measureStall("saving it", triggering(bench, "save"), isChecked);
    measureStall("going to Play", triggering(bench, "play"),
                 [&] { return bench.workspace.records().isBestKnown(); });
}

void measureSmallerLimits()
{
    Bench bench(mapOf(Terrain::OpenField, 1000));
    const auto atOnce = [] { return true; };
    const auto hasStepsLeft = [&] { return bench.window.findChild<QAction*>("search-to-end")->isEnabled(); };
    measureStall("Searches on a million cells", triggering(bench, "searches"), hasStepsLeft);
    measureStall("to its last step", triggering(bench, "search-to-end"), std::not_fn(hasStepsLeft));
    const Draft typed = mapOf(Terrain::Maze, 500);
    bench.workspace.setMode(Mode::Edit);
    measureStall(
        "the largest map in the text pane", [&] { bench.workspace.document().replace(typed, {"text"}); },
        atOnce);

    for (int number = 0; number < 10'000; ++number) {
        QFile file(bench.folder.filePath(QString::number(number) + ".maze"));
        if (file.open(QIODevice::WriteOnly)) {
            file.write("S.#\n..E\n");
        }
    }
    MarkingDialog marks(bench.window, bench.folder.path());
    measureStall(
        "marking 10,000 maps",
        [&] {
            marks.mark({}, {});
            marks.show();
        },
        [&] { return marks.findChild<QLabel*>("summary")->text().contains("Students"); });
}

} // namespace

void measureWaiting()
{
    QApplication::setStyle("Fusion");
    measureLongGame();
    measurePlay();
    measureEdit();
    measureSmallerLimits();
}

} // namespace mazewright::bench
