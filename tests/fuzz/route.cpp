#include "core/rules/names.h"
#include "core/text/turn_text.h"

using namespace mazewright;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const auto route = parseRoute({data, size});
    if (route ? *parseRoute(toLetters(*route)) != *route : TurnText::describe(route.error()).isEmpty()) {
        std::abort();
    }
    return 0;
}
