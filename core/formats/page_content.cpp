#include "core/formats/page_content.h"

#include "core/text/words.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

namespace {

struct WebPages {
    Q_DECLARE_TR_FUNCTIONS(WebPages)
};

Result<PageContent, ReadError> toPageContent(const QJsonObject& data)
{
    if (data["version"].toInt() > PageContent::Version) {
        return ReadError{.cause = WebPages::tr("the web page was made by a later version of Mazewright")};
    }
    PageContent content{.title = data["title"].toString()};
    for (const QJsonValue entry : data["entries"].toArray()) {
        content.files.push_back(
            {entry["name"].toString(), entry["text"].toString().toUtf8(), entry["kind"] == "lesson"});
    }
    if (content.files.empty()) {
        return ReadError{.cause = WebPages::tr("the web page is damaged or cut short")};
    }
    return content;
}

} // namespace

std::optional<Result<PageContent, ReadError>> pageContentOf(std::string_view text)
{
    const std::size_t opening = text.find(PageContent::Opening);
    if (opening == std::string_view::npos) {
        return std::nullopt;
    }
    text.remove_prefix(opening + PageContent::Opening.size());
    text = text.substr(0, text.find("</script>"));
    return toPageContent(
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text))).object());
}

Recognised readWebPage(std::string_view text, const ReadOptions&)
{
    const auto page = pageContentOf(text);
    if (!page) {
        return std::nullopt;
    }
    if (!*page) {
        return page->error();
    }
    const PageContent& content = **page;
    if (!content.isOneLevel()) {
        return ReadError{.cause =
                             content.files.size() == 1
                                 ? WebPages::tr("it is the web page of a lesson, and one map is needed here")
                                 : WebPages::tr("it is the web page of a set, and one map is needed here"),
                         .option = WebPages::tr("“mazewright convert PAGE FOLDER/” unpacks it")};
    }
    const ReadResult carried = readMap(content.files.front().text, {.reading = Reading::Native});
    return carried
               ? LoadedMap{.draft = carried->draft, .notes = {notes::ReadWebPage{}}, .mayOverwrite = false}
               : carried;
}

} // namespace mazewright
