#include "core/platform/console.h"

#include <QtGlobal>

#include <malloc.h>
#include <unistd.h>

namespace mazewright::platform {

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool isOutputATerminal()
{
    return isatty(STDOUT_FILENO) != 0;
}

bool isErrorOutputATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void keepFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

} // namespace mazewright::platform
