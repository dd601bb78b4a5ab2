#include "app/files/file_actions.h"

#include "app/board/board.h"
#include "app/files/document_manager.h"
#include "app/files/file_dialogs.h"
#include "app/files/new_map_dialog.h"
#include "app/session/activity.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
#include "app/widgets/progress.h"
#include "core/files/page_set.h"
#include "core/formats/format_table.h"
#include "core/lessons/lesson.h"
#include "core/text/words.h"
#include "editor/clipboard.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>

namespace mazewright {

FileActions::FileActions(Workspace& workspace, DocumentManager& documents, const Board& board,
                         QSettings& settings)
    : m_workspace(workspace),
      m_documents(documents),
      m_document(workspace.document()),
      m_window(*board.window()),
      m_recent(settings),
      m_importer(m_document, board, [this] { return mayReplaceDocument(); }),
      m_new(newAction(this, "new", tr("&New…"), {Qt::CTRL | Qt::Key_N})),
      m_pasteAsNew(
          newAction(this, "paste-as-new", tr("New from &Clipboard"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V})),
      m_open(newAction(this, "open", tr("&Open…"), {Qt::CTRL | Qt::Key_O})),
      m_save(newAction(this, "save", tr("&Save"), {Qt::CTRL | Qt::Key_S})),
      m_saveAs(newAction(this, "save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}))
{

    connect(&m_importer, &Importer::shapeChosen, this, &FileActions::shapeChosen);
    connect(m_new, &QAction::triggered, this, &FileActions::create);
    connect(m_pasteAsNew, &QAction::triggered, this,
            [this] { openUnsaved(clipboard::bytesOf(QGuiApplication::clipboard()->mimeData())); });
    connect(m_open, &QAction::triggered, this, &FileActions::chooseAndOpen);
    connect(m_save, &QAction::triggered, this, [this] { m_documents.save(currentDocument()); });
    connect(m_saveAs, &QAction::triggered, this, [this] { m_documents.saveAs(currentDocument()); });
    connect(&documents, &DocumentManager::exportRequested, this, &FileActions::exportTo);
    connect(&m_document, &Document::saved, this, &FileActions::noteUse);
    if (const QStringList paths = m_recent.paths(); !paths.isEmpty()) {
        m_document.setLastFolder(QFileInfo(paths.first()).path());
    }
}

void FileActions::addTo(QMenu& menu, const QList<QAction*>& otherWaysIn)
{
    menu.addActions({m_new, m_pasteAsNew, m_open});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addSeparator();
    menu.addActions(otherWaysIn);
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

Document& FileActions::currentDocument() const
{
    Q_ASSERT(m_activity);
    return m_activity->documentOr(m_document);
}

bool FileActions::mayReplaceDocument()
{
    return m_documents.mayReplace(m_document);
}

void FileActions::create()
{
    if (m_activity->createDocument()) {
        return;
    }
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

void FileActions::chooseAndOpen()
{
    const QString maps = tr("Maps and lessons (%1 *.lesson);;All files (*)").arg(mapFilePatterns().join(' '));
    const Document& current = currentDocument();
    const DocumentKind kind = current.kind();
    const QString path =
        current.opens(kind.suffix)
            ? QFileDialog::getOpenFileName(&m_window, tr("Open"), current.folder(),
                                           (kind.filters + QStringList{maps}).join(";;"))
            : QFileDialog::getOpenFileName(&m_window, tr("Open Map"), m_document.folder(), maps);
    if (!path.isEmpty()) {
        open(MapSource(path));
    }
}

void FileActions::open(const MapSource& source, const ReadOptions& options)
{
    if (currentDocument().opens(source.path())) {
        m_documents.open(currentDocument(), source.path());
    } else if (isLesson(source)) {
        emit lessonRequested(source);
    } else if (isValuesFile(source)) {
        openValues(source);
    } else if (isWebPage(source) && openSetOfPage(source)) {
        return;
    } else if (mayReplaceDocument() && m_importer.open(source, options) &&
               !m_document.origin().path.isEmpty()) {
        noteUse();
    }
}

bool FileActions::openSetOfPage(const MapSource& source)
{
    const auto read = runCancellably(m_window, tr("Reading “%1”…").arg(source.name()),
                                     [source](const std::stop_token&) { return setOfPage(source); });
    if (!read || !*read) {
        return !read; // Nothing more is to be opened after the user has cancelled.
    }
    const TitledSet& set = **read;
    if (set.levels.size() == 1) {
        emit lessonRequested(set.levels.front());
        return true;
    }
    const Result<QString> folder =
        runToTheEnd(m_window, tr("Unpacking “%1”…").arg(source.name()),
                    [set, parent = m_workspace.dataFolder() + "/sets"] { return unpackUnder(set, parent); });
    if (folder) {
        emit setRequested(*folder);
    } else {
        tellOfFailure(m_window, tr("Cannot Open"),
                      tr("Cannot unpack “%1”: %2").arg(source.text(), folder.error().text()));
    }
    return true;
}

void FileActions::openValues(const MapSource& source)
{
    const auto values = runCancellably(m_window, tr("Reading “%1”…").arg(source.name()),
                                       [source](const std::stop_token&) { return loadValues(source); });
    if (values && !*values) {
        tellOfFailure(m_window, tr("Cannot Open"),
                      tr("Cannot open the values “%1”: %2").arg(source.text(), values->error().text()));
    } else if (values && mayReplaceDocument()) {
        m_workspace.openValues(**values, source.name());
    }
}

void FileActions::exportTo(const QString& path)
{
    const auto format = formatOrNativeFor(path);
    if (!format) {
        tellOfFailure(m_window, tr("Cannot Save"),
                      tr("Cannot save “%1”: %2").arg(path, format.error().text()));
        return;
    }
    const WriteRequest request{
        .draft = m_document.draft(), .maze = m_document.map().maze(), .name = m_document.origin().name};
    if (exportOrTell(m_window, path, **format, request)) {
        emit noted(tr("Exported %1. To keep the map itself, save it as a .maze file.")
                       .arg(QFileInfo(path).fileName()));
    }
}

void FileActions::noteUse()
{
    m_recent.add(m_document.origin().path);
    m_document.setLastFolder(m_document.folder());
}

} // namespace mazewright
