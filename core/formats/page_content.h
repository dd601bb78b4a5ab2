#pragma once

#include "core/formats/read_map.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace mazewright {

/// The levels and the lessons that one of Mazewright's web pages carries, as the texts of their files.
struct PageContent {
    static constexpr int Version = 1;
    /// The page's JSON stands after this, up to the end of the element.
    static constexpr std::string_view Opening = R"(<script type="application/json" id="mazewright-data">)";

    struct File {
        /// As the page has it, so it may be anything.
        QString name;
        QByteArray text;
        bool isLesson = false;
    };

    QString title;
    /// There is at least one.
    std::vector<File> files;

    bool isOneLevel() const { return files.size() == 1 && !files.front().isLesson; }
};

/// Nothing if the text is no such page. No script is run.
std::optional<Result<PageContent, ReadError>> pageContentOf(std::string_view text);

/// The map of a page that has only one.
Recognised readWebPage(std::string_view text, const ReadOptions& options);

} // namespace mazewright
