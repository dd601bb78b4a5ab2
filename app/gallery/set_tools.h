#pragma once

#include "core/files/map_set.h"
#include "core/files/set_editor.h"

#include <QString>
#include <QWidget>

#include <functional>

class QAbstractButton;
class QLineEdit;
class QKeySequence;
class QPushButton;

namespace mazewright {

class MapDocument;
class TaskRow;

/// The title and the task of a set that is a folder, and the buttons that add, duplicate, remove and move its
/// levels.
class SetTools : public QWidget {
    Q_OBJECT

public:
    /// `openMap` can be added to the set.
    SetTools(const MapDocument& openMap, bool isNarrow);

    void present(const QString& folder, const TitledSet& set);
    /// The level that the buttons act on, or -1.
    void setCurrentRow(int row);
    void moveLevel(int from, int to);
    /// Stores a title that is still being typed.
    void keepTitle();

signals:
    /// The folder has changed, or may have. `name` is the file to show as chosen, if any.
    void edited(const QString& name);
    void titleChanged();
    void noted(const QString& message);

private:
    QAbstractButton* newAddButton();
    QAbstractButton* newLevelButton(const QString& name, const QString& text, const QKeySequence& keys,
                                    void (SetTools::*effect)());
    SetEditor editor() const { return {m_folder, m_names}; }
    /// False if it failed, after a message.
    bool apply(const std::function<Result<QString>(const SetEditor&)>& change);
    void keepNote(const QString& note);
    void addOpenMap();
    void addFiles();
    void duplicate();
    void remove();
    void moveEarlier() { moveLevel(m_row, m_row - 1); }
    void moveLater() { moveLevel(m_row, m_row + 1); }
    void listRemoved();

    const MapDocument& m_openMap;
    QString m_folder;
    QStringList m_names;
    int m_row = -1;
    QLineEdit* m_title;
    TaskRow* m_task;
    QAbstractButton* m_duplicate;
    QAbstractButton* m_remove;
    QAbstractButton* m_earlier;
    QAbstractButton* m_later;
    QPushButton* m_putBack;
};

} // namespace mazewright
