#pragma once

#include "app/files/importer.h"
#include "core/store/recent_files.h"

#include <QObject>

class QSettings;
class QAction;
class QMenu;

namespace mazewright {

class Activity;
class Board;
class MapSource;
class NotesBar;
class Document;
class DocumentManager;
class MapDocument;
class Workspace;

/// New, Open and Save, with their questions and error messages.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, DocumentManager& documents, const Board& board, QSettings& settings);

    NotesBar* notesBar() const { return m_importer.bar(); }

    /// `otherWaysIn` stand between opening and saving.
    void addTo(QMenu& menu, const QList<QAction*>& otherWaysIn);
    RecentFiles& recent() { return m_recent; }
    QList<QAction*> toolBarActions() const { return {m_new, m_open, m_save}; }

    /// From now on New, Open and Save act on its document, if it has one.
    void setActivity(Activity& activity) { m_activity = &activity; }
    /// The activity's document, or else the map.
    Document& currentDocument() const;

    /// What New does.
    void create();
    /// Asks first over unsaved work.
    void open(const MapSource& source, const ReadOptions& options = {});
    /// Opens pasted or dropped text, or a picture, as an unsaved map.
    void openUnsaved(const QByteArray& bytes);
    /// Offers to save the map's changes. False if the user wants to keep the map, or saving it failed.
    bool mayReplaceDocument();

signals:
    /// For the status bar.
    void noted(const QString& message);
    /// What was to be opened is a lesson, not a map.
    void lessonRequested(const mazewright::MapSource& source);
    /// It is the web page of a set, which now lies in that folder.
    void setRequested(const QString& folder);
    /// A maze is to be grown in the shape of what was opened. It may replace the document.
    void shapeChosen(const QImage& picture);

private:
    /// The map's file has been opened or saved, so it is the latest of the recent ones, and its folder is
    /// offered next.
    void noteUse();
    /// False if the page is to be opened as a map.
    bool openSetOfPage(const MapSource& source);
    void openValues(const MapSource& source);
    void listRecent(QMenu& menu);
    void chooseAndOpen();
    void exportTo(const QString& path);

    Workspace& m_workspace;
    DocumentManager& m_documents;
    MapDocument& m_document;
    QWidget& m_window;
    Activity* m_activity = nullptr;
    RecentFiles m_recent;
    Importer m_importer;
    QAction* m_new;
    QAction* m_pasteAsNew;
    QAction* m_open;
    QAction* m_save;
    QAction* m_saveAs;
};

} // namespace mazewright
