#include "core/platform/file_names.h"

#include "core/base/utf8.h"

#include <algorithm>
#include <filesystem>

namespace mazewright::platform {

namespace {

constexpr char32_t FirstEscape = 0xDC00;

} // namespace

QString decodedName(std::string_view bytes)
{
    QString name;
    while (!bytes.empty()) {
        const std::string_view text = utf8::validStartOf(bytes);
        name += QString::fromStdU32String(utf8::decode(text));
        bytes.remove_prefix(text.size());
        if (!bytes.empty()) {
            name += QChar(FirstEscape + static_cast<unsigned char>(bytes.front()));
            bytes.remove_prefix(1);
        }
    }
    return name;
}

std::string encodedName(const QString& name)
{
    std::string bytes;
    for (qsizetype index = 0; index < name.size(); ++index) {
        if (name[index].isLowSurrogate()) {
            bytes += static_cast<char>(name[index].unicode() - FirstEscape);
        } else {
            const qsizetype length = name[index].isHighSurrogate() ? 2 : 1;
            bytes += name.mid(index, length).toStdString();
            index += length - 1;
        }
    }
    return bytes;
}

std::optional<std::vector<FolderEntry>> entriesOf(const QString& folder)
{
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(encodedName(folder), error); !error && entry != end(entry);
         entry.increment(error)) {
        std::error_code ignored; // a broken link is neither a folder nor a file
        entries.push_back({decodedName(entry->path().filename().native()), entry->is_directory(ignored),
                           entry->is_regular_file(ignored), entry->is_symlink(ignored)});
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return error ? std::nullopt : std::optional(entries);
}

bool isFolder(const QString& path)
{
    std::error_code ignored;
    return std::filesystem::is_directory(encodedName(path), ignored);
}

bool isSameFile(const QString& path, const QString& otherPath)
{
    std::error_code ignored;
    return std::filesystem::equivalent(encodedName(path), encodedName(otherPath), ignored);
}

bool isStream(const QString& path)
{
    // Standard output may have been sent to an ordinary file, which must not be replaced either.
    std::error_code ignored;
    return path == "/dev/stdout" || path == "/dev/stderr" || path.startsWith("/dev/fd/") ||
           path.startsWith("/proc/self/fd/") || std::filesystem::is_other(encodedName(path), ignored);
}

} // namespace mazewright::platform
