#pragma once

#include <QList>
#include <QWidget>

class QAction;
class QLabel;

namespace mazewright {

class CurrentSet;
class FileActions;

/// The open level's place in its set, and the ways to the levels before and after it.
class SetBar : public QWidget {
    Q_OBJECT

public:
    SetBar(const CurrentSet& set, FileActions& files);

    /// They are hidden while the map is in no set.
    QList<QAction*> steps() const { return {m_previous, m_next}; }
    /// Leaves out the words.
    void setCompact(bool compact);

private:
    void refresh();

    const CurrentSet& m_set;
    QLabel* m_place;
    QAction* m_previous;
    QAction* m_next;
};

} // namespace mazewright
