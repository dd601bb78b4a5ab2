#include "app/files/file_dialogs.h"

#include "app/widgets/plain_message_box.h"
#include "core/formats/map_file.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QRegularExpression>
#include <QWidget>
#include <Qt>

namespace mazewright {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

} // namespace

QString askSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const QStringList& filters)
{
    QFileDialog dialog(&parent, title, suggestion);
    const auto follow = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    follow(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool writeOrTell(QWidget& parent, const QString& path, const QByteArray& content)
{
    const std::optional<WriteError> error =
        writeAtomically(path, {content.constData(), static_cast<std::size_t>(content.size())});
    if (error) {
        PlainMessageBox(parent, QMessageBox::Critical, FileDialogs::tr("Cannot Save"),
                        FileDialogs::tr("Cannot save “%1”: %2.").arg(path, error->cause))
            .exec();
    }
    return !error;
}

void saveTable(QWidget& parent, const QString& suggestion, const TextTable& table)
{
    const QString path = askSavePath(parent, FileDialogs::tr("Save Table"), suggestion + ".csv",
                                     {FileDialogs::tr("CSV (*.csv)"), FileDialogs::tr("Markdown (*.md)")});
    if (!path.isEmpty()) {
        // Without the byte order mark, Excel does not take CSV for UTF-8.
        writeOrTell(parent, path,
                    path.endsWith(".md", Qt::CaseInsensitive) ? table.toMarkdown().toUtf8()
                                                              : "\xEF\xBB\xBF" + table.toCsv().toUtf8());
    }
}

} // namespace mazewright
