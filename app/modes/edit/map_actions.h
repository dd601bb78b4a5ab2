#pragma once

#include "core/map/draft.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;

namespace mazewright {

class Editor;

/// The Map menu: what changes the shape of the draft, or all of its selected cells at once.
class MapActions : public QObject {
    Q_OBJECT

public:
    /// Dialogs are shown over the window of `panel`.
    MapActions(Editor& editor, QWidget& panel, QObject* parent);

    QList<QAction*> actions() const { return m_actions; }

    QAction* levelProperties() const { return m_actions.front(); }

signals:
    void noted(const QString& message);

private:
    using Reshape = std::function<Draft(const Draft&, Area target)>;

    QAction* add(const QString& name, const QString& text, const QKeySequence& keys);
    /// The target is the selection, or else the cursor's cell.
    void addReshape(const QString& name, const QString& text, const QKeySequence& keys,
                    const Reshape& reshape);
    void addTransform(const QString& name, const QString& text, const QKeySequence& keys,
                      Draft (*change)(const Draft&));

    Editor& m_editor;
    QList<QAction*> m_actions;
};

} // namespace mazewright
