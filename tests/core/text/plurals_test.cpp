#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"
#include "tests/support/test_main.h"

#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>
#include <QXmlStreamReader>

using namespace mazewright;
using namespace mazewright::test;

namespace {

struct CountedMessage {
    QByteArray context;
    QByteArray source;
};

QByteArray sourceFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        failTest(path + " cannot be read");
    }
    return file.readAll();
}

std::vector<CountedMessage> countedMessages()
{
    QXmlStreamReader xml(sourceFile(MAZEWRIGHT_SOURCE "/resources/translations/mazewright_en.ts"));
    std::vector<CountedMessage> messages;
    QByteArray context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText().toUtf8();
        } else if (xml.name() == u"source") {
            messages.push_back({context, xml.readElementText().toUtf8()});
        }
    }
    return messages;
}

/// The string literals of a C++ file that are written for a count, with their parts joined.
QStringList countedLiteralsIn(const QString& path)
{
    // moc cannot read past these patterns as raw strings.
    static const QRegularExpression Comment("^\\s*//.*$", QRegularExpression::MultilineOption);
    static const QRegularExpression Joint("\"\\s*\\n\\s*\"");
    static const QRegularExpression Literal("'\\\\?\"'|\"((?:\\\\.|[^\"\\\\\\n])*)\"");
    static const QRegularExpression Counted("\\w\\(s\\)|%n.|.%n");
    const QString code = QString::fromUtf8(sourceFile(path)).remove(Comment).remove(Joint);
    QStringList literals;
    for (const QRegularExpressionMatch& match : Literal.globalMatch(code)) {
        if (match.captured(1).contains(Counted)) {
            literals << match.captured(1).replace("\\n", "\n").replace("\\\"", "\"");
        }
    }
    return literals;
}

} // namespace

class PluralsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCountedMessageHasItsEnglishForms()
    {
        const std::vector<CountedMessage> messages = countedMessages();
        QCOMPARE_GT(std::ssize(messages), 100);
        for (const auto& [context, source] : messages) {
            for (const int count : {0, 1, 2}) {
                const QString text = QCoreApplication::translate(context, source, nullptr, count);
                QVERIFY2(!text.isEmpty() && !text.contains("(s)") && !text.contains("%n"), source);
            }
            const QString many = QCoreApplication::translate(context, source, nullptr, 12345);
            QCOMPARE(many, QString(source).replace("(s)", "s").replace("%n", "12,345"));
        }
    }

    void noCountedMessageIsMissingFromThePlurals()
    {
        QStringList listed;
        for (const CountedMessage& message : countedMessages()) {
            listed << message.source;
        }
        QStringList found;
        for (const QString folder : {"/core", "/editor", "/app"}) {
            QDirIterator files(MAZEWRIGHT_SOURCE + folder, {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                found << countedLiteralsIn(files.next());
            }
        }
        QVERIFY(found.contains("Won in %n move(s)"));
        for (const QString& literal : found) {
            QVERIFY2(listed.contains(literal), qPrintable(literal));
        }
    }

    void aCountReadsTheSameUnderEveryLocale()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const QLocale::Language language : {QLocale::C, QLocale::German, QLocale::Arabic}) {
            QLocale::setDefault(QLocale(language));
            QCOMPARE(Words::moves(0), "0 moves");
            QCOMPARE(Words::moves(1), "1 move");
            QCOMPARE(phrase("won", 12345), "Won in 12,345 moves");
        }
    }

    void aCountMayBeTooLargeForAnInt()
    {
        QCOMPARE(StatisticsText::points(1), "1 point");
        QCOMPARE(StatisticsText::points(4'294'967'297), "4,294,967,297 points");
        QCOMPARE(StatisticsText::points(3'000'000'001), "3,000,000,001 points");
    }

    void everyTileHasItsNameAsAMessage()
    {
        for (const Tile& tile : Tiles) {
            QCOMPARE(PieceText::name(tile), toQString(tile.name));
        }
    }
};

MAZEWRIGHT_TEST(PluralsTest)
#include "plurals_test.moc"
