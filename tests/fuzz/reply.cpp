#include "core/base/random.h"
#include "core/runner/referee.h"
#include "core/runner/trace.h"
#include "tests/fuzz/support.h"

#include <QJsonDocument>

using namespace mazewright;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    if (size == 0) {
        return 0;
    }
    // The first byte chooses the level, so that replies can grow longer and still be about the same one.
    const Maze& maze = playedLevels()[static_cast<unsigned char>(data[0]) % playedLevels().size()];
    const QByteArray output(data + 1, static_cast<qsizetype>(size - 1));
    Random random(size);
    Referee referee(maze, {.rules = rulebooks()[random.below(rulebooks().size())],
                           .maxTurns = 40,
                           .observes = random.chance(50),
                           .episodes = random.chance(50) ? std::optional(3) : std::nullopt,
                           .searchingRenewsTime = random.chance(50)});
    // Records come among the replies under `run`, and in standard error under Code.
    Trace amongReplies;
    Trace standardError;
    const auto piece = static_cast<qsizetype>(1 + random.below(40));
    for (qsizetype at = 0; at < output.size(); at += piece) {
        referee.take(output.mid(at, piece));
        standardError.take(output.mid(at, piece));
        for (const QByteArray& record : referee.takeRecords()) {
            amongReplies.takeRecord(record);
        }
        if (referee.hasNextGame()) {
            referee.startNextGame();
        }
    }
    if (random.chance(50)) {
        referee.noteExit(0);
    } else {
        referee.noteTimeout();
    }

    require(referee.outcome().has_value(), "every game has an outcome");
    require(!referee.message().contains('\x1b'), "a program cannot control the terminal through a message");
    for (const QByteArray& line : referee.takeLines().split('\n')) {
        require(line.isEmpty() || QJsonDocument::fromJson(line).isObject(), "a program is sent only JSON");
    }
    require(standardError.textSize() <= output.size(), "no text is kept twice");
    for (const Trace::Step& recorded : standardError.steps()) {
        standardError.text(recorded.textSize);
    }
    return 0;
}
