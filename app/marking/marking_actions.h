#pragma once

#include "app/marking/marking_dialog.h"
#include "core/store/gallery_folders.h"

#include <QObject>

class QAction;
class QFrame;

namespace mazewright {

class CodeActivity;
class FileActions;
class LessonActivity;
class Workspace;

/// The Mark command. While the window shows what a cell of the table stands for, a bar leads back to the
/// table.
class MarkingActions : public QObject {
    Q_OBJECT

public:
    MarkingActions(Workspace& workspace, FileActions& files, LessonActivity& lesson, CodeActivity& code,
                   QSettings& settings, QWidget& window);

    QAction* markAction() const { return m_mark; }
    /// It is for the caller to lay out.
    QWidget* bar() const;

private:
    void chooseFolder();
    QStringList likelySets() const;
    void showTable();
    void open(const GradeSheet::Entry& entry, const QString& description);

    Workspace& m_workspace;
    FileActions& m_files;
    LessonActivity& m_lesson;
    CodeActivity& m_code;
    GalleryFolders m_sets;
    QWidget& m_window;
    QAction* m_mark;
    QFrame* m_bar;
    QLabel* m_shown;
    /// The window owns it.
    MarkingDialog* m_dialog = nullptr;
};

} // namespace mazewright
