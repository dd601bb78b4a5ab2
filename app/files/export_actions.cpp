#include "app/files/export_actions.h"

#include "app/files/file_dialogs.h"
#include "app/files/worksheet_dialog.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/formats/write_map.h"
#include "core/text/words.h"
#include "editor/document.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QWidget>
#include <Qt>

namespace mazewright {

ExportActions::ExportActions(const Document& document, QWidget& window)
    : m_document(document),
      m_window(window),
      m_exports{newAction(this, "export-picture", tr("&Picture…")),
                newAction(this, "export-solution", tr("Picture with the &Solution…")),
                newAction(this, "export-matrix", tr("&Matrix of 0 and 1…"))},
      m_print(newAction(this, "print", tr("Print a &Worksheet…"), {Qt::CTRL | Qt::Key_P})),
      m_copy(newAction(this, "copy-numpy", tr("Copy as &NumPy Array")))
{

    connect(m_exports[0], &QAction::triggered, this,
            [this] { exportMap(Format::Kind::Picture, "-picture", false); });
    connect(m_exports[1], &QAction::triggered, this,
            [this] { exportMap(Format::Kind::Picture, "-solution", true); });
    connect(m_exports[2], &QAction::triggered, this,
            [this] { exportMap(Format::Kind::Matrix, "-matrix", false); });
    connect(m_print, &QAction::triggered, this, [this] {
        WorksheetDialog(m_window, {m_document.origin().name, *m_document.map().maze()}, suggestion()).exec();
    });
    connect(m_copy, &QAction::triggered, this, [this] {
        const auto text =
            runCancellably(m_window, tr("Copying…"), [draft = m_document.draft()](const std::stop_token&) {
                return toQString(toNumPy(draft));
            });
        if (text) {
            QGuiApplication::clipboard()->setText(*text);
            emit noted(
                tr("Copied the map as a NumPy array: 1.0 is open and 0.0 wall. It does not mark S and E."));
        }
    });
    connect(&document.map(), &MapModel::reportChanged, this, &ExportActions::refresh);
    refresh();
}

void ExportActions::addTo(QMenu& menu) const
{
    menu.addMenu(tr("&Export"))->addActions(m_exports + QList{m_copy});
    menu.addAction(m_print);
}

QString ExportActions::suggestion() const
{
    const MapOrigin& origin = m_document.origin();
    return QFileInfo(origin.path).dir().filePath(QFileInfo(origin.name).completeBaseName());
}

void ExportActions::exportMap(Format::Kind kind, const QString& ending, bool withSolution)
{
    const WriteRequest request{m_document.draft(), m_document.map().maze(), withSolution};
    const QString path = askSavePath(m_window, tr("Export"), suggestion() + ending, writtenFilters(kind));
    if (path.isEmpty()) {
        return;
    }
    const Format* format = writtenFormatOf(path);
    if (!format) {
        tellOfFailure(m_window, tr("Cannot Export"),
                      tr("“%1” must end in %2.").arg(path, Words::alternatives(writtenSuffixes(kind))));
    } else if (exportOrTell(m_window, path, *format, request)) {
        emit noted(tr("Exported %1").arg(QFileInfo(path).fileName()));
    }
}

void ExportActions::refresh()
{
    for (QAction* action : m_exports + QList{m_print}) {
        setUnavailable(action, m_document.map().maze() ? QString() : tr("This needs a valid map."));
    }
    const QString loss = m_document.draft().hasPieces()
                             ? tr("A matrix holds only wall and floor, so the level's pieces would be lost.")
                             : QString();
    setUnavailable(m_copy, loss);
    if (!loss.isEmpty()) {
        setUnavailable(m_exports[2], loss);
    }
}

} // namespace mazewright
