#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyChoiceReachesTheFile()
    {
        WindowDriver app;
        const auto exported = [&](const QString& format, const QString& name,
                                  const std::function<void(QDialog&)>& choose) {
            app.exportAs(format, app.folder.filePath(name), choose);
            app.keys("Ctrl+Shift+E");
            return contentOf(app.folder.filePath(name));
        };
        const auto toggleSolution = [](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("with-solution")->click();
        };
        const QByteArray route = "points=\"1.5,1.5 3.5,1.5 3.5,3.5 5.5,3.5 5.5,1.5";
        const QByteArray plain = exported("SVG drawing", "a.svg", {});
        QVERIFY(plain.contains("<svg") && !plain.contains(route));
        QVERIFY(exported("SVG drawing", "b.svg", toggleSolution).contains(route));
        QVERIFY(exported("SVG drawing", "c.svg", [](QDialog& dialog) {
                    dialog.findChild<QComboBox*>("export-style")->setCurrentIndex(1);
                }) != plain);
        QVERIFY(exported("PDF page", "d.pdf", [](QDialog& dialog) {
                    dialog.findChild<QComboBox*>("paper")->setCurrentText("Letter");
                }).contains("/MediaBox [0 0 792"));
        QCOMPARE(exported("Worksheet (PDF)", "e.pdf", {}).count("/MediaBox"), 2);
        QCOMPARE(exported("Worksheet (PDF)", "f.pdf", toggleSolution).count("/MediaBox"), 1);
        QVERIFY(exported("PNG picture", "g.png", {}).startsWith("\x89PNG"));
        QVERIFY(exported("Web page", "h.html", {}).contains("\"par\":8"));
        QCOMPARE(app.statusBar(), "Exported h.html");
    }

    void theEmptyTitleFieldShowsTheHeadingThatWillBePrinted()
    {
        WindowDriver app;
        app.window.open(MapSource::builtin("13-under-the-mat"));
        QString offered;
        app.exportAs("Worksheet (PDF)", app.folder.filePath("a.pdf"), [&](QDialog& dialog) {
            offered = dialog.findChild<QLineEdit*>("title")->placeholderText();
        });
        app.keys("Ctrl+Shift+E");
        QCOMPARE(offered, "Under the mat");
    }

    void eachFormatHasAPreviewOrSaysWhyItCannotBeWritten()
    {
        WindowDriver app;
        app.window.open(MapSource::builtin("13-under-the-mat"));
        QStringList refused;
        app.onDialog([&](QDialog& dialog) {
            auto* formats = dialog.findChild<QComboBox*>("export-format");
            auto* preview = dialog.findChild<QLabel*>("preview");
            const auto* remark = dialog.findChild<QLabel*>("export-remark");
            const auto* leafing = dialog.findChild<QSlider*>();
            const auto showsSomething = [&] {
                const QImage picture = preview->pixmap().toImage();
                return !picture.isNull() &&
                       qAlpha(picture.pixel(picture.width() * 2 / 5, picture.height() / 2)) > 0;
            };
            for (int index = formats->count() - 1; index >= 0; --index) {
                preview->clear();
                formats->setCurrentIndex(index);
                QTRY_VERIFY(remark->text() != "Reading the set…");
                if (dialog.findChild<QPushButton*>("save-file")->isEnabled()) {
                    QTRY_VERIFY2(showsSomething(), qPrintable(formats->currentText()));
                } else {
                    refused << remark->text();
                }
                QTRY_COMPARE(leafing->isVisible() && leafing->height() > 10,
                             formats->currentText().startsWith("Book"));
            }
            dialog.reject();
        });
        app.keys("Ctrl+Shift+E");
        QCOMPARE(refused.size(), 2);
        QCOMPARE(refused.filter("pieces would be lost").size(), 2);
    }

    void aSetsBookNamesWhatItLeavesOutAndAnInvalidMapIsNotExported()
    {
        WindowDriver app("S.E");
        writeFile(app.folder.filePath("broken.maze"), "S#E\n");
        app.exportAs("Book of the whole set (PDF)", app.folder.filePath("book.pdf"), [](QDialog& dialog) {
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("export-remark")->text(), "left out: broken.maze");
        });
        app.keys("Ctrl+Shift+E");
        QCOMPARE(contentOf(app.folder.filePath("book.pdf")).count("/MediaBox"), 3);
        app.keys("Ctrl+2 Right # Ctrl+P");
        QCOMPARE(app.statusBar(), "Export needs a valid map.");
    }
};

MAZEWRIGHT_TEST(ExportTest)
#include "export_test.moc"
