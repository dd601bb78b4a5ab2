#include "core/files/page_set.h"
#include "tests/fuzz/support.h"

#include <QDir>
#include <QTemporaryDir>

using namespace mazewright;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    // Only a file with a web page's suffix is opened as a set, so the map fuzzer never gets that far.
    const QTemporaryDir folder;
    QFile file(folder.filePath("fuzzed.html"));
    require(folder.isValid() && file.open(QIODevice::WriteOnly), "the page can be written");
    file.write(data, static_cast<qint64>(size));
    file.close();

    const MapSource page(file.fileName());
    const ReadResult map = page.load();
    require(map || !map.error().cause.isEmpty(), "a page that is no map is refused with a reason");
    const std::optional<TitledSet> set = setOfPage(page);
    if (!set) {
        return 0;
    }
    // The levels and the lessons themselves are left to their own fuzzers.
    for (const MapSource& source : set->levels) {
        require(source.text().count('/') == page.text().count('/') + 1 && !source.name().startsWith('.'),
                "no name is hidden or leads out of the folder");
    }
    const Result<QString> unpacked = unpackUnder(*set, folder.path());
    require(bool(unpacked), "a set that opens can be unpacked");
    require(!headOfFolderSet(*unpacked).fault, "its set file can be read");
    for (const MapSource& source : set->levels) {
        require(*MapSource(QDir(*unpacked).filePath(source.name())).readBytes() == *source.readBytes(),
                "no file replaces another");
    }
    return 0;
}
