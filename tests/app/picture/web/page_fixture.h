#pragma once

#include "tests/app/program.h"
#include "tests/support/browser.h"
#include "tests/support/maps.h"

#include <QTemporaryDir>

#include <memory>
#include <random>

namespace mazewright::test {

template <typename Items>
auto anyOf(std::mt19937& random, const Items& items)
{
    return *(std::begin(items) + between(random, 0, static_cast<int>(std::size(items)) - 1));
}

/// What the tests of a web page share: making a page, and reading what the browser shows of it.
class PageFixture {
protected:
    QString pageOf(const QString& source)
    {
        ++m_pages;
        const QString path = m_folder.filePath(QString("%1.html").arg(m_pages));
        const Outcome outcome = run({"convert", source, path});
        if (outcome.status != 0) {
            qFatal("%s", qPrintable(outcome.out + outcome.err));
        }
        return path;
    }

    QString pageOfText(const QByteArray& text)
    {
        return pageOf(writeFile(m_folder.filePath("map.maze"), text));
    }
    QString title() { return m_browser->evaluate("document.title").toString(); }
    QString message() { return m_browser->textOf("#message"); }
    QString figures() { return m_browser->textOf("#figures"); }
    QString spoken() { return m_browser->evaluate("element('spoken').textContent").toString(); }

    /// The script gives a point in the board's own pixels. It is run once the board is at rest.
    QPointF pointOnBoard(const QString& script)
    {
        m_browser->waitFor("!page.boards[0].isFrameDue");
        const QJsonValue point = m_browser->evaluate(script);
        const QJsonValue corner = m_browser->evaluate("element('board').getBoundingClientRect().toJSON()");
        return {corner["x"].toDouble() + point["x"].toDouble(),
                corner["y"].toDouble() + point["y"].toDouble()};
    }

    QPointF pointOf(int row, int col)
    {
        return pointOnBoard(
            QString("page.boards[0].camera.pointOf({row: %1, col: %2})").arg(row - 1).arg(col - 1));
    }

    /// Opens a page, and adds the functions with which its rules are compared with the engine.
    void openForComparing()
    {
        m_browser->open(pageOf("builtin:five-by-seven"));
        m_browser->evaluate(contentOf(MAZEWRIGHT_SOURCE "/tests/app/picture/web/compared.js"));
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Browser> m_browser;
    int m_pages = 0;
};

} // namespace mazewright::test
