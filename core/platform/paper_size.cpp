#include "core/platform/paper_size.h"

#include <clocale>
#include <cstring>
#include <langinfo.h>

namespace mazewright::platform {

bool usesLetterPaper()
{
    constexpr unsigned LetterMillimetres = 216;
    const locale_t locale = newlocale(LC_PAPER_MASK, "", nullptr);
    if (!locale) {
        return false;
    }
    // The C library hands this number back in the first bytes of the pointer.
    const char* const answer = nl_langinfo_l(_NL_PAPER_WIDTH, locale);
    unsigned width = 0;
    std::memcpy(&width, static_cast<const void*>(&answer), sizeof width);
    freelocale(locale);
    return width == LetterMillimetres;
}

} // namespace mazewright::platform
