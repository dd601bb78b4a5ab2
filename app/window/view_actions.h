#pragma once

#include <QObject>

class QAction;
class QMenu;
class QSettings;

namespace mazewright {

class Board;

/// Zoom, theme and animation. The last two are remembered.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Board& board, QSettings& settings);

    void addTo(QMenu& menu) const;
    QList<QAction*> zoomActions() const { return m_zoom; }

private:
    void addThemes();

    Board& m_board;
    QSettings& m_settings;
    QList<QAction*> m_zoom;
    QList<QAction*> m_themes;
    QAction* m_animate;
};

} // namespace mazewright
