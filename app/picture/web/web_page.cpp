#include "app/picture/web/web_page.h"

#include "app/picture/web/web_art.h"
#include "app/picture/web/web_lesson.h"
#include "app/picture/web/web_level.h"
#include "core/base/cancellation.h"
#include "core/files/map_set.h"
#include "core/formats/page_content.h"
#include "core/store/personal_bests.h"
#include "core/text/campaign_text.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace mazewright {

namespace {

/// Makes the entries of one page, each under a name of its own.
class EntryMaker {
public:
    explicit EntryMaker(const std::stop_token& stop) : m_stop(stop) {}

    QJsonObject operator()(const Puzzle& puzzle)
    {
        const Maze& maze = puzzle.maze;
        const QString name = takeName(puzzle.name);
        const QString title = PieceText::field(maze.header(), "title");
        QJsonObject entry =
            webLevelOf(puzzle.draft, maze, rulebookOf(maze.header()).value_or(classicRules()), m_stop);
        entry["kind"] = "level";
        entry["name"] = name;
        entry["title"] = title.isEmpty() ? titleFrom(name) : title;
        entry["fingerprint"] = fingerprintOf(puzzle.draft);
        if (const std::optional<std::size_t> world = worldOf({puzzle.name})) {
            entry["world"] = campaignWorlds()[*world].title;
        }
        return entry;
    }

    QJsonObject operator()(const NamedLesson& named)
    {
        QJsonObject entry = webLessonOf(named.lesson, m_stop);
        entry["kind"] = "lesson";
        entry["name"] = takeName(named.name);
        return entry;
    }

private:
    QString takeName(const QString& fileName)
    {
        static const QRegularExpression Suffix(R"((?<=.)(\.lesson)?\.[a-z]\w*$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const QString stem = Words::printable(fileName).remove(Suffix);
        QString name = stem;
        for (int number = 2; m_names.contains(name); ++number) {
            name = stem + '-' + QString::number(number);
        }
        m_names.insert(name);
        return name;
    }

    /// "03-long_way" becomes "Long way", as the list has numbers of its own.
    static QString titleFrom(QString name)
    {
        static const QRegularExpression Number(R"(^\d+[-_. ]+(?=\p{L}))");
        static const QRegularExpression Joints("[-_]+");
        return Words::capitalised(name.remove(Number).replace(Joints, " ").trimmed());
    }

    const std::stop_token& m_stop;
    QSet<QString> m_names;
};

QByteArray webSource(const QString& name)
{
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// page.html, with its style sheet and its scripts in it.
QByteArray emptyPage()
{
    static const QRegularExpression Script(R"_( src="([\w/]+\.js)">)_");
    QByteArray page = webSource("page.html");
    for (const QRegularExpressionMatch& script : Script.globalMatch(QString::fromUtf8(page))) {
        page.replace(script.captured().toUtf8(), ">\n" + webSource(script.captured(1)));
    }
    return page.replace(R"(<link rel="stylesheet" href="page.css">)",
                        "<style>\n" + webSource("page.css") + "</style>");
}

} // namespace

QByteArray webPageOf(const QString& title, const std::vector<PageEntry>& entries, const std::stop_token& stop)
{
    Q_ASSERT(!entries.empty());
    EntryMaker maker(stop);
    QJsonArray list;
    for (const PageEntry& entry : entries) {
        throwIfCancelled(stop);
        list << std::visit(maker, entry);
    }
    const QJsonObject data{{"version", PageContent::Version},
                           {"title", Words::printable(title)},
                           {"entries", list},
                           {"words", webWords()},
                           {"art", webArt()}};
    // Without a "<", nothing that a user wrote can end the element that holds it.
    const QByteArray json = QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    const QByteArray opening(PageContent::Opening.data(), std::ssize(PageContent::Opening));
    return emptyPage().replace(opening + "{}", opening + json);
}

} // namespace mazewright
