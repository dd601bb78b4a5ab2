#include "app/files/export_actions.h"

#include "app/files/file_dialogs.h"
#include "app/files/publish.h"
#include "app/files/worksheet_dialog.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/files/map_set.h"
#include "core/formats/write_map.h"
#include "core/text/words.h"
#include "editor/map_document.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QList>
#include <QMenu>
#include <QWidget>
#include <Qt>

namespace mazewright {

ExportActions::ExportActions(const MapDocument& document, QWidget& window)
    : m_document(document),
      m_window(window),
      m_webSet(newAction(this, "export-web-set", tr("Web Page of Its Whole S&et…"))),
      m_book(newAction(this, "book", tr("Print a &Book of Its Set…"))),
      m_print(newAction(this, "print", tr("Print a &Worksheet…"), {Qt::CTRL | Qt::Key_P})),
      m_copy(newAction(this, "copy-numpy", tr("Copy as &NumPy Array")))
{

    using enum Format::Kind;
    addExport("export-picture", tr("&Picture or PDF…"), Picture, "-picture");
    addExport("export-solution", tr("Picture with the &Solution…"), Picture, "-solution", true);
    addExport("export-lines", tr("&Line Drawing…"), Picture, "-lines", false, WallStyle::Lines);
    addExport("export-lines-solution", tr("Line &Drawing with the Solution…"), Picture, "-lines-solution",
              true, WallStyle::Lines);
    m_matrix = addExport("export-matrix", tr("&Matrix of 0 and 1…"), Matrix, "-matrix");
    addExport("export-tiled", tr("&Tiled Map…"), Tiled, {});
    addExport("export-web", tr("&Web Page…"), WebPage, {});
    for (const auto& [action, publisher] : {std::pair(m_webSet, &exportWebPageOf), {m_book, &printBookOf}}) {
        connect(action, &QAction::triggered, this, [this, publish = publisher] {
            const auto set = runCancellably(
                m_window, tr("Reading the folder…"),
                [origin = m_document.origin()](const std::stop_token&) { return setOf(origin); });
            if (set) {
                if (*set) {
                    emit noted(publish(m_window, **set));
                } else {
                    emit setWanted();
                }
            }
        });
    }
    connect(&document, &MapDocument::stateChanged, this, &ExportActions::refresh);
    connect(m_print, &QAction::triggered, this, [this] {
        WorksheetDialog dialog(
            m_window, {m_document.origin().name, m_document.draft(), *m_document.map().maze()}, suggestion());
        dialog.exec();
        emit noted(dialog.outcome());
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
    menu.addMenu(tr("&Export"))->addActions(m_exports + QList{m_webSet, m_copy});
    menu.addActions({m_print, m_book});
}

QString ExportActions::suggestion() const
{
    const MapOrigin& origin = m_document.origin();
    return QFileInfo(origin.path).dir().filePath(QFileInfo(origin.name).completeBaseName());
}

QAction* ExportActions::addExport(const QString& name, const QString& text, Format::Kind kind,
                                  const QString& ending, bool withSolution, WallStyle style)
{
    QAction* action = m_exports.emplace_back(newAction(this, name, text));
    connect(action, &QAction::triggered, this, [=, this] {
        exportMap(kind, ending,
                  {.draft = m_document.draft(),
                   .maze = m_document.map().maze(),
                   .withSolution = withSolution,
                   .style = style,
                   .name = m_document.origin().name});
    });
    return action;
}

void ExportActions::exportMap(Format::Kind kind, const QString& ending, const WriteRequest& request)
{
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
    const Draft& draft = m_document.draft();
    const QString loss =
        draft.hasPieces() ? tr("A matrix holds only wall and floor, so the level's pieces would be lost.")
        : !draft.movement().isWalking()
            ? tr("A matrix holds only wall and floor, so the level's movement would be lost.")
            : QString();
    setUnavailable(m_copy, loss);
    if (!loss.isEmpty()) {
        setUnavailable(m_matrix, loss);
    }
    const bool isInASet = !m_document.origin().path.isEmpty() || worldOf(m_document.origin());
    m_webSet->setText(isInASet ? tr("Web Page of Its Whole S&et…") : tr("Web Page of a S&et…"));
    m_book->setText(isInASet ? tr("Print a &Book of Its Set…") : tr("Print a &Book…"));
}

} // namespace mazewright
