#include "app/files/file_dialogs.h"

#include "app/picture/export.h"
#include "app/widgets/plain_message_box.h"
#include "app/widgets/progress.h"
#include "core/files/map_file.h"
#include "core/text/words.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QRegularExpression>
#include <QWidget>
#include <Qt>

namespace mazewright {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QString withSuffixOf(const QString& filter, const QString& path)
{
    // What follows the dot in "week 1.5" or "v1.2-picture" is no suffix.
    static const QRegularExpression Suffix(R"(\.[A-Za-z][A-Za-z0-9]{0,7}$)");
    return Suffix.match(path).hasMatch()
               ? path
               : path + QRegularExpression(R"(\*(\.\w+))").match(filter).captured(1);
}

bool mayReplace(QWidget& parent, const QString& path)
{
    PlainMessageBox question(
        parent, QMessageBox::Warning, FileDialogs::tr("Replace File"),
        FileDialogs::tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No);
    question.button(QMessageBox::Yes)->setText(FileDialogs::tr("&Replace"));
    question.button(QMessageBox::No)->setText(FileDialogs::tr("Choose Another &Name"));
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

QString askSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const QStringList& filters)
{
    // GTK's dialog would confirm only the name as typed, so both the suffix and the question come after it.
    QString path = suggestion;
    QString filter = filters.front();
    do {
        QFileDialog dialog(&parent, title, path);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setNameFilters(filters);
        dialog.selectNameFilter(filter);
        if (dialog.exec() != QDialog::Accepted) {
            return {};
        }
        filter = filters.contains(dialog.selectedNameFilter()) ? dialog.selectedNameFilter() : filter;
        path = dialog.selectedFiles().value(0);
    } while (QFileInfo(withSuffixOf(filter, path)).isFile() &&
             !mayReplace(parent, withSuffixOf(filter, path)));
    return withSuffixOf(filter, path);
}

void tellOfFailure(QWidget& parent, const QString& title, const QString& message)
{
    PlainMessageBox(parent, QMessageBox::Critical, title, message).exec();
}

bool writeOrTell(QWidget& parent, const QString& path, const QByteArray& content)
{
    const std::optional<Error> error = runToTheEnd(parent, FileDialogs::tr("Saving…"), [&] {
        return writeAtomically(path, {content.constData(), static_cast<std::size_t>(content.size())});
    });
    if (error) {
        tellOfFailure(parent, FileDialogs::tr("Cannot Save"),
                      FileDialogs::tr("Cannot save “%1”: %2").arg(path, error->text()));
    }
    return !error;
}

bool exportOrTell(QWidget& parent, const QString& path, const Format& format, const WriteRequest& request)
{
    const QString obstacle = request.maze || format.kind == Format::Kind::Native
                                 ? format.whyNotFor(request)
                                 : FileDialogs::tr("only a valid map can be written as %1").arg(format.name);
    if (!obstacle.isEmpty()) {
        tellOfFailure(parent, FileDialogs::tr("Cannot Export"), Words::sentence(obstacle));
        return false;
    }
    if (const std::optional<Error> error = writeCompanionOf(format, path)) {
        tellOfFailure(parent, FileDialogs::tr("Cannot Export"),
                      FileDialogs::tr("Cannot save “%1”: %2").arg(path, error->text()));
        return false;
    }
    const auto content =
        runCancellably(parent, FileDialogs::tr("Exporting…"),
                       [&format, request](const std::stop_token&) { return exported(format, request); });
    return content && writeOrTell(parent, path, *content);
}

void saveTable(QWidget& parent, const QString& suggestion, const std::function<TextTable()>& table)
{
    const QString path = askSavePath(parent, FileDialogs::tr("Save Table"), suggestion,
                                     {FileDialogs::tr("CSV (*.csv)"), FileDialogs::tr("Markdown (*.md)")});
    if (path.isEmpty()) {
        return;
    }
    if (const auto format = formatOrNativeFor(path); !format || (*format)->kind == Format::Kind::Picture) {
        tellOfFailure(parent, FileDialogs::tr("Cannot Save"),
                      FileDialogs::tr("A table is saved as .csv or .md, not as a picture."));
        return;
    }
    const auto content = runCancellably(
        parent, FileDialogs::tr("Saving…"), [table, path](const std::stop_token&) -> QByteArray {
            // Without the byte order mark, Excel does not take CSV for UTF-8.
            return path.endsWith(".md", Qt::CaseInsensitive) ? table().toMarkdown().toUtf8()
                                                             : "\xEF\xBB\xBF" + table().toCsv().toUtf8();
        });
    if (content) {
        writeOrTell(parent, path, *content);
    }
}

QString askForLesson(QWidget& window, const QString& folder)
{
    return QFileDialog::getOpenFileName(
        &window, FileDialogs::tr("Open Lesson"), folder,
        FileDialogs::tr("Lessons (*.lesson *.lesson.txt *.json);;All files (*)"));
}

std::optional<Lesson> loadLessonOrTell(QWidget& window, const MapSource& source)
{
    const auto lesson = loadLesson(source);
    if (!lesson) {
        tellOfFailure(
            window, FileDialogs::tr("Cannot Open"),
            FileDialogs::tr("Cannot open the lesson “%1”: %2").arg(source.text(), lesson.error().text()));
        return std::nullopt;
    }
    return *lesson;
}

} // namespace mazewright
