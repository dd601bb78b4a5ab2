#pragma once

#include "app/files/document_manager.h"
#include "app/files/export_actions.h"
#include "app/files/file_actions.h"
#include "app/gallery/gallery_actions.h"
#include "app/session/current_set.h"
#include "app/session/workspace.h"
#include "app/window/board_link.h"
#include "app/window/help_actions.h"
#include "app/window/presentation.h"
#include "app/window/view_actions.h"

#include <QMainWindow>

#include <map>

class QWidget;
class QLabel;
class QStackedWidget;

namespace mazewright {

class Stage;
class LevelBar;
class BoardSplitter;

class MarkingActions;
class PlaceActions;
class SetBar;
class WindowBars;

/// Lays out the board and the current activity.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace and the settings must outlive the window.
    MainWindow(Workspace& workspace, QSettings& settings, const QString& recoveryFolder);
    ~MainWindow() override;

    /// A folder opens in the gallery.
    void open(const MapSource& source);
    void reopenLastGame() { m_gallery.reopenLastGame(); }
    void offerRecovery() { m_documents.offerRecovery(); }
    /// For when the program is about to end without being able to ask.
    void keepWork();
    Activity& activity() const { return *m_activityOfMode.at(m_workspace.mode()); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void adopt(Mode mode, Activity* activity);
    void addActivities();
    void present(qreal scale);
    /// Returns the menu before which an activity's own menus stand.
    QMenu* addMenus();

    void addStatusBar();
    void showActivity();
    void showContent();
    void passOnLook();
    void showTitle();
    void growFrom(const QImage& picture);
    void showHoveredCell();
    void showNote(const QString& message);

    Workspace& m_workspace;
    QSettings& m_settings;
    Board* m_board;
    Stage* m_stage;
    LevelBar* m_levelBar;
    QStackedWidget* m_panels;
    BoardSplitter* m_splitter;

    CurrentSet m_set;
    SetBar* m_setBar = nullptr;
    MarkingActions* m_marking = nullptr;
    PlaceActions* m_places = nullptr;
    WindowBars* m_bars = nullptr;
    QLabel* m_hoveredCell = nullptr;
    std::vector<std::unique_ptr<Activity>> m_activities;
    std::map<Mode, Activity*> m_activityOfMode;
    BoardLink m_link;
    /// It comes after the activities, as their documents must outlive it.
    DocumentManager m_documents;
    FileActions m_files;
    ExportActions m_exports;
    GalleryActions m_gallery;

    Presentation m_presentation;

    ViewActions m_view;
    HelpActions m_help;
    WindowLook m_look;
};

} // namespace mazewright
