#pragma once

#include "app/picture/theme.h"
#include "core/map/draft.h"

#include <QKeySequence>
#include <QList>
#include <QObject>
#include <QString>
#include <QWidget>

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
    QAction* suggestions() const { return m_suggestions; }
    /// For the dialogs' previews.
    void setTheme(const Theme& theme) { m_theme = theme; }

signals:
    void noted(const QString& message);

private:
    using Reshape = std::function<Draft(const Draft&, Area target)>;

    void addDialogs(QWidget& panel);
    Draft askProperties(QWidget& window, const Draft& draft);
    Draft askScale(QWidget& window, const Draft& draft);
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys);
    /// The target is the selection, or else the cursor's cell.
    void addReshape(const QString& name, const QString& text, const QKeySequence& keys,
                    const Reshape& reshape);
    void addTransform(const QString& name, const QString& text, const QKeySequence& keys,
                      Draft (*change)(const Draft&));

    Editor& m_editor;
    Theme m_theme = themes().front();
    QList<QAction*> m_actions;
    QAction* m_suggestions = nullptr;
};

} // namespace mazewright
