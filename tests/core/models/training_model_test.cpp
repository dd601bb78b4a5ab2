#include "core/models/training_model.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"
#include "tests/support/training.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class TrainingModelTest : public QObject {
    Q_OBJECT

private slots:
    void aRunInSlicesIsTheSameRun()
    {
        const Maze maze = mazeOf("S...#./.##.../....#E");
        TrainingModel model;
        model.setMaze(maze);
        model.train();
        model.reset();
        model.setPace(4000);
        model.train();
        QTRY_VERIFY(model.snapshot().progress.verdict.isSolved);
        QTRY_VERIFY(!model.isRunning());
        QCOMPARE(model.snapshot().progress.updates,
                 trained(maze, model.setup().kind, model.setup().tuning).progress().updates);
    }
};

MAZEWRIGHT_TEST(TrainingModelTest)
#include "training_model_test.moc"
