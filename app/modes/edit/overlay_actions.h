#pragma once

#include "core/models/marks.h"

#include <QList>
#include <QObject>

class QAction;

namespace mazewright {

class Editor;

/// The switches of the overlays that Edit draws on a valid map.
class OverlayActions : public QObject {
    Q_OBJECT

public:
    OverlayActions(Editor& editor, QObject* parent);

    QList<QAction*> actions() const { return {m_route, m_distance, m_traps, m_mustPass, m_idle}; }
    QAction* mustPass() const { return m_mustPass; }
    QAction* idle() const { return m_idle; }

private:
    QAction* add(MarkRole role, const QString& name, const QString& text, const QString& brief, Qt::Key key);
    void nameTraps();

    Editor& m_editor;
    QAction* m_route;
    QAction* m_distance;
    QAction* m_traps;
    QAction* m_mustPass;
    QAction* m_idle;
};

} // namespace mazewright
