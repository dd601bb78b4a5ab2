#include "core/lessons/lesson.h"
#include "tests/app/window/random_user.h"
#include "tests/support/maps.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace mazewright::test {

/// For a longer run, set MAZEWRIGHT_RANDOM_ROUNDS and MAZEWRIGHT_RANDOM_SEED.
class RandomUseTest : public QObject {
    Q_OBJECT

    static constexpr int EventsARound = 40;

    static void goTo(WindowDriver& app, const QString& place, int round)
    {
        const QStringList maps{"builtin:66-special-delivery", "builtin:five-by-seven",
                               "builtin:13-under-the-mat", "builtin:treasure-original",
                               "builtin:isolated-exit"};
        app.window.open(MapSource(maps[round % maps.size()]));
        if (place == "lesson") {
            const std::vector<MapSource> lessons = lessonSet();
            app.window.open(lessons[round % lessons.size()]);
        } else {
            for (const QString& name : place.split(' ')) {
                app.action(name).trigger();
            }
        }
    }

    static void checkThatOnlyAValidMapIsPlayed(WindowDriver& app)
    {
        const std::optional<Report>& report = app.workspace.document().map().report();
        if (!report) {
            return; // A large map is still being checked.
        }
        // A small map is checked again, in case the report is that of an earlier draft.
        const bool isSmall = app.draft().extent().cellCount() < 100;
        const bool isValid = isSmall ? validate(app.draft()).isValid() : report->isValid();
        QCOMPARE(app.action("play").isEnabled(), isValid);
        if (!isValid) {
            QVERIFY(!needsValidMap(app.workspace.mode()));
            QVERIFY(!app.workspace.game().maze());
        }
    }

    static void checkThatEveryMessageIsFilledIn(WindowDriver& app)
    {
        static const QRegularExpression Placeholder(R"(%L?[1-9n]|\w\(s\))");
        for (const QLabel* label : app.window.findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible() || !label->text().contains(Placeholder), qPrintable(label->text()));
        }
    }

    QByteArray m_home = qgetenv("HOME");
    QString m_workingFolder = QDir::currentPath();
    QTemporaryDir m_scratch;

private slots:
    // New sets, saved files and the bin all end up in a folder that is thrown away.
    void initTestCase()
    {
        qputenv("HOME", m_scratch.path().toLocal8Bit());
        QDir::setCurrent(m_scratch.path());
    }

    void cleanupTestCase()
    {
        qputenv("HOME", m_home);
        QDir::setCurrent(m_workingFolder);
    }

    void randomKeysAndClicksBreakNothing_data()
    {
        QTest::addColumn<QString>("place");
        for (const char* place : {"play", "edit", "lessons", "lesson", "lessons record-lesson", "moves",
                                  "searches", "rewards", "code", "gallery"}) {
            QTest::newRow(place) << place;
        }
    }

    void randomKeysAndClicksBreakNothing()
    {
        QFETCH(QString, place);
        const int rounds = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_RANDOM_ROUNDS"), 3);
        const int seed = qEnvironmentVariableIntValue("MAZEWRIGHT_RANDOM_SEED");
        WindowDriver app;
        RandomUser user(app, qHash(place, 0) + seed);
        int checks = 0;
        std::set<QString> seen;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            user.act([&] { goTo(app, place, seed + round); }, EventsARound,
                     [&] {
                         checkThatOnlyAValidMapIsPlayed(app);
                         checkThatEveryMessageIsFilledIn(app);
                         ++checks;
                         seen.insert(app.window.windowTitle() + app.board().accessibleDescription());
                     });
        }
        // Events that all went astray would break nothing either.
        QCOMPARE_GE(checks, rounds);
        QCOMPARE_GT(seen.size(), 1U);
    }
};

MAZEWRIGHT_TEST(RandomUseTest)

} // namespace mazewright::test

#include "random_use_test.moc"
