#pragma once

#include "core/store/recent_files.h"

#include <QObject>

class QAction;
class QMenu;

namespace mazewright {

class Document;
class MapSource;
class Workspace;

/// New, Open and Save, with their questions and error messages.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, QWidget& window, QSettings& settings);

    /// `otherWaysIn` stand between opening and saving.
    void addTo(QMenu& menu, const QList<QAction*>& otherWaysIn);
    const RecentFiles& recent() const { return m_recent; }
    QList<QAction*> toolBarActions() const { return {m_new, m_open, m_save}; }

    /// Asks first over unsaved work.
    void open(const MapSource& source);
    /// Offers to save unsaved work. False if the user wants to keep the document, or saving it failed.
    bool mayReplaceDocument();

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void create();
    void pasteAsNew();
    void listRecent(QMenu& menu);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    QString folder() const;

    Workspace& m_workspace;
    Document& m_document;
    QWidget& m_window;
    RecentFiles m_recent;
    QAction* m_new;
    QAction* m_pasteAsNew;
    QAction* m_open;
    QAction* m_save;
    QAction* m_saveAs;
};

} // namespace mazewright
