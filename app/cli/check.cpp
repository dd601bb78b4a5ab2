#include "app/cli/checked_map.h"
#include "app/cli/commands.h"

namespace mazewright::cli {

ExitStatus check(CommandLine& line)
{
    if (const auto finished = line.parse(CommandLine::Maps::Many)) {
        return *finished;
    }
    ExitStatus worst = ExitStatus::Success;
    for (const MapSource& source : line.maps()) {
        worst = std::max(worst, CheckedMap(source).print(line));
    }
    return worst;
}

} // namespace mazewright::cli
