#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace mazewright::test;

namespace {

/// A folder may include itself and those before it. docs/development.md says what each holds.
const QStringList Folders{"core/base/",
                          "core/map/",
                          "core/rules/",
                          "core/analysis/states/",
                          "core/analysis/plain/",
                          "core/analysis/floods/",
                          "core/analysis/routes/",
                          "core/analysis/proof/",
                          "core/analysis/figures/",
                          "core/edit/",
                          "core/generate/",
                          "core/agents/",
                          "core/public/",
                          "core/platform/",
                          "core/text/",
                          "core/formats/",
                          "core/files/",
                          "core/store/",
                          "core/runner/",
                          "core/models/",
                          "core/lessons/",
                          "core/grading/",
                          "editor/",
                          "app/picture/",
                          "app/cli/",
                          "app/widgets/",
                          "app/session/",
                          "app/board/",
                          "app/files/",
                          "app/explain/",
                          "app/modes/",
                          "app/marking/",
                          "app/gallery/",
                          "app/window/",
                          "app/main.cpp"};

qsizetype rankOf(const QString& path)
{
    return std::ranges::find_if(Folders, [&](const QString& folder) { return path.startsWith(folder); }) -
           Folders.begin();
}

/// Why a file may not include a header, or nothing if it may.
QString faultOf(const QString& file, const QString& header)
{
    static const QRegularExpression SystemHeader(
        "^(sys/.*|unistd\\.h|fcntl\\.h|poll\\.h|malloc\\.h|langinfo\\.h|signal\\.h|csignal|dirent\\.h)$");
    if (rankOf(file) == Folders.size()) {
        return "is in no known folder";
    }
    if (SystemHeader.match(header).hasMatch()) {
        return file.startsWith("core/platform/") ? "" : "calls the operating system";
    }
    if (header.startsWith('Q')) {
        return rankOf(file) < rankOf("core/platform/") ? "uses Qt in the engine" : "";
    }
    if (!header.endsWith(".h")) {
        return {};
    }
    if (rankOf(header) == Folders.size()) {
        return header.endsWith("intrin.h") || header == "zlib.h" || header == "utf8.h"
                   ? ""
                   : "is not named from the top of the source";
    }
    if (file.startsWith("app/modes/") && header.startsWith("app/modes/")) {
        return file.section('/', 2, 2) == header.section('/', 2, 2) ? "" : "belongs to another mode";
    }
    return rankOf(header) > rankOf(file) ? "is in a later folder" : "";
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfFaultIsFound()
    {
        QCOMPARE(faultOf("core/text/words.cpp", "core/map/cell.h"), "");
        QCOMPARE(faultOf("core/text/words.cpp", "core/models/marks.h"), "is in a later folder");
        QCOMPARE(faultOf("app/modes/play/a.cpp", "app/modes/edit/b.h"), "belongs to another mode");
        QCOMPARE(faultOf("core/rules/game.h", "QString"), "uses Qt in the engine");
        QCOMPARE(faultOf("app/main.cpp", "unistd.h"), "calls the operating system");
        QCOMPARE(faultOf("core/map/maze.h", "../text/words.h"), "is not named from the top of the source");
    }

    void includesNameOnlyEarlierFolders()
    {
        static const QRegularExpression Include("^#\\s*include\\s*[<\"](.*?)[>\"]",
                                                QRegularExpression::MultilineOption);
        const QDir top(MAZEWRIGHT_SOURCE);
        QStringList faults;
        int includes = 0;
        for (const char* part : {"core", "editor", "app"}) {
            for (QDirIterator files(top.filePath(part), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = top.relativeFilePath(files.next());
                const QString text = contentOf(files.filePath());
                for (const QRegularExpressionMatch& match : Include.globalMatch(text)) {
                    ++includes;
                    if (const QString fault = faultOf(file, match.captured(1)); !fault.isEmpty()) {
                        faults << file + ": " + match.captured(1) + ' ' + fault;
                    }
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QCOMPARE_GT(includes, 500);
    }
};

MAZEWRIGHT_TEST(LayoutTest)
#include "layout_test.moc"
