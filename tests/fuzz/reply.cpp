#include "core/analysis/proof/validation.h"
#include "core/runner/referee.h"

using namespace mazewright;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const Maze Played = *validate(Draft::fromText("S.#\n..E")).maze;
    Referee referee(Played, {.rules = rulebooks()[size % 3], .observes = true});
    const std::size_t piece = 1 + size % 7;
    for (std::size_t at = 0; at < size; at += piece) {
        referee.take(QByteArray(data + at, static_cast<qsizetype>(std::min(piece, size - at))));
    }
    size % 2 == 0 ? referee.noteExit("ended") : referee.noteTimeout();
    if (!referee.outcome() || referee.message().contains('\x1b')) {
        std::abort();
    }
    return 0;
}
