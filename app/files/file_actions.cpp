#include "app/files/file_actions.h"

#include "app/board/board.h"
#include "app/files/check_folder_dialog.h"
#include "app/files/file_dialogs.h"
#include "app/files/new_map_dialog.h"
#include "app/files/questions.h"
#include "app/session/own_file.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
#include "app/widgets/progress.h"
#include "core/formats/format_table.h"
#include "core/lessons/lesson.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"
#include "editor/clipboard.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>

namespace mazewright {

FileActions::FileActions(Workspace& workspace, const Board& board, QSettings& settings)
    : m_workspace(workspace),
      m_document(workspace.document()),
      m_window(*board.window()),
      m_recent(settings),
      m_importer(m_document, board, [this] { return mayReplaceDocument(); }),
      m_new(newAction(this, "new", tr("&New…"), {Qt::CTRL | Qt::Key_N})),
      m_pasteAsNew(
          newAction(this, "paste-as-new", tr("New from &Clipboard"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V})),
      m_open(newAction(this, "open", tr("&Open…"), {Qt::CTRL | Qt::Key_O})),
      m_save(newAction(this, "save", tr("&Save"), {Qt::CTRL | Qt::Key_S})),
      m_saveAs(newAction(this, "save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S})),
      m_checkFolder(newAction(this, "check-folder", tr("Chec&k Folder…"), {Qt::CTRL | Qt::Key_K}))
{
    connect(m_checkFolder, &QAction::triggered, this, &FileActions::checkFolder);
    connect(&m_importer, &Importer::shapeChosen, this, &FileActions::shapeChosen);
    connect(m_new, &QAction::triggered, this, [this] { m_ownFile ? m_ownFile->create() : create(); });
    connect(m_pasteAsNew, &QAction::triggered, this,
            [this] { openUnsaved(clipboard::bytesOf(QGuiApplication::clipboard()->mimeData())); });
    connect(m_open, &QAction::triggered, this, &FileActions::chooseAndOpen);
    connect(m_save, &QAction::triggered, this, [this] { m_ownFile ? m_ownFile->save() : save(); });
    connect(m_saveAs, &QAction::triggered, this, [this] { m_ownFile ? m_ownFile->saveAs() : saveAs(); });
}

FileActions::~FileActions() = default;

void FileActions::addTo(QMenu& menu, const QList<QAction*>& otherWaysIn)
{
    menu.addActions({m_new, m_pasteAsNew, m_open});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addSeparator();
    menu.addActions(otherWaysIn + QList{m_checkFolder});
    menu.addSeparator();
    menu.addActions({m_save, m_saveAs});
}

void FileActions::listRecent(QMenu& menu)
{
    menu.clear();
    const QStringList paths = m_recent.paths();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString label = Words::printable(tr("%1 — %2").arg(file.fileName(), file.path()));
        menu.addAction(menu.fontMetrics().elidedText(label, Qt::ElideMiddle, 480).replace('&', "&&"), this,
                       [this, path] { open(MapSource(path)); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), this, [this] { m_recent.clear(); })->setEnabled(!paths.isEmpty());
}

bool FileActions::mayReplaceDocument()
{
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer = Questions::save(m_window, m_document.origin().name);
    return answer == Questions::Answer::Discard || (answer == Questions::Answer::Keep && save());
}

void FileActions::create()
{
    NewMapDialog dialog(&m_window);
    if (dialog.exec() == QDialog::Accepted && mayReplaceDocument()) {
        m_workspace.setMode(Mode::Edit);
        m_document.replace(dialog.draft(), {tr("untitled")});
    }
}

void FileActions::openUnsaved(const QByteArray& bytes)
{
    if (bytes.trimmed().isEmpty()) {
        emit noted(tr("Nothing was pasted: the clipboard holds no text."));
    } else if (mayReplaceDocument() && m_importer.open(MapSource::unsaved(tr("untitled"), bytes))) {
        m_workspace.setMode(Mode::Edit);
    }
}

void FileActions::checkFolder()
{
    const QString path = QFileDialog::getExistingDirectory(&m_window, tr("Check Folder"),
                                                           m_marks ? m_marks->folder() : folder());
    if (path.isEmpty()) {
        return;
    }
    if (m_marks && m_marks->folder() == path) {
        m_marks->restart();
    } else {
        m_marks = std::make_unique<CheckFolderDialog>(m_window, path);
        connect(m_marks.get(), &CheckFolderDialog::mapChosen, this, &FileActions::open);
    }
    m_marks->show();
    m_marks->activateWindow();
}

void FileActions::chooseAndOpen()
{
    const QString maps = tr("Maps and lessons (%1 *.lesson);;All files (*)").arg(mapFilePatterns().join(' '));
    const QString path = m_ownFile ? QFileDialog::getOpenFileName(&m_window, tr("Open"), m_ownFile->folder(),
                                                                  m_ownFile->filter() + ";;" + maps)
                                   : QFileDialog::getOpenFileName(&m_window, tr("Open Map"), folder(), maps);
    if (!path.isEmpty()) {
        open(MapSource(path));
    }
}

void FileActions::open(const MapSource& source, const ReadOptions& options)
{
    if (m_ownFile && m_ownFile->takes(source.path())) {
        m_ownFile->open(source.path());
    } else if (isLesson(source)) {
        emit lessonRequested(source);
    } else if (isValuesFile(source)) {
        openValues(source);
    } else if (mayReplaceDocument() && m_importer.open(source, options) &&
               !m_document.origin().path.isEmpty()) {
        m_recent.add(m_document.origin().path);
    }
}

void FileActions::openValues(const MapSource& source)
{
    const auto values = runCancellably(m_window, tr("Reading “%1”…").arg(source.name()),
                                       [source](const std::stop_token&) { return loadValues(source); });
    if (values && !*values) {
        tellOfFailure(m_window, tr("Cannot Open"),
                      tr("Cannot open the values “%1”: %2.").arg(source.text(), values->error()));
    } else if (values && mayReplaceDocument()) {
        m_workspace.openValues(**values, source.name());
    }
}

bool FileActions::save()
{
    return m_document.origin().mayOverwrite ? saveTo(m_document.origin().path) : saveAs();
}

bool FileActions::saveAs()
{
    const MapOrigin& origin = m_document.origin();
    const QDir place(folder());
    const QString title = asFileName(PieceText::field(m_document.draft().header().get(), "title"));
    const QString stem =
        origin.path.isEmpty() && !title.isEmpty() ? title : QFileInfo(origin.name).completeBaseName();
    QString name = origin.name;
    // Where Save may not overwrite, neither does the name that is offered.
    for (int copy = 1; !origin.mayOverwrite && (copy == 1 || place.exists(name)); ++copy) {
        name = stem + (copy > 1 ? QStringLiteral("-%1").arg(copy) : "") + ".maze";
    }
    const QString path =
        askSavePath(m_window, tr("Save Map"), place.filePath(name), writtenFilters(Format::Kind::Native));
    if (path.isEmpty()) {
        return false;
    }
    const auto format = formatOrNativeFor(path);
    if (!format) {
        tellOfFailure(m_window, tr("Cannot Save"), tr("Cannot save “%1”: %2.").arg(path, format.error()));
        return false;
    }
    if ((*format)->kind == Format::Kind::Native) {
        return saveTo(path);
    }
    // That is an export, after which the map itself is no more saved than it was.
    if (exportOrTell(m_window, path, **format,
                     {.draft = m_document.draft(),
                      .maze = m_document.map().maze(),
                      .name = m_document.origin().name})) {
        emit noted(tr("Exported %1. To keep the map itself, save it as a .maze file.")
                       .arg(QFileInfo(path).fileName()));
    }
    return false;
}

bool FileActions::saveTo(const QString& path)
{
    m_document.finishStroke();
    const auto error =
        runCancellably(m_window, tr("Saving…"), [path, draft = m_document.draft()](const std::stop_token&) {
            return writeAtomically(path, draft.toText());
        });
    if (error && *error) {
        tellOfFailure(m_window, tr("Cannot Save"),
                      tr("Cannot save “%1”: %2.\n\nYour map is still open. Save As can put it elsewhere.")
                          .arg(path, (*error)->cause));
    }
    if (!error || *error) {
        return false;
    }
    m_document.noteSaved(path);
    m_recent.add(m_document.origin().path);
    emit noted(tr("Saved %1").arg(m_document.origin().name));
    return true;
}

QString FileActions::folder() const
{
    const QString& path = m_document.origin().path;
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).path();
}

} // namespace mazewright
