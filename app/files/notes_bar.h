#pragma once

#include "core/formats/read_map.h"

#include <QFrame>

class QWidget;
class QToolButton;
class QResizeEvent;
class QBoxLayout;
class QLabel;
class QAction;

namespace mazewright {

/// Says above the board what the reader assumed, and offers the other ways to read the file.
class NotesBar : public QFrame {
    Q_OBJECT

public:
    explicit NotesBar(QWidget* parent = nullptr);

    /// It stays hidden if there is nothing to say.
    void present(const LoadedMap& map, const ReadOptions& options);

signals:
    void readingChosen(const mazewright::ReadOptions& options);
    void legendRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* m_text;
    QAction* m_otherWall;
    QAction* m_legend;
    QAction* m_pieces;
    QAction* m_asTyped;
    QBoxLayout* m_layout;
    QList<QToolButton*> m_buttons;
    ReadOptions m_withOtherWall;
    bool m_hasPieces = false;
};

} // namespace mazewright
