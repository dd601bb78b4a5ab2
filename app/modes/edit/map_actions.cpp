#include "app/modes/edit/map_actions.h"

#include "app/modes/edit/grow_dialog.h"
#include "app/modes/edit/level_dialog.h"
#include "app/modes/edit/resize_dialog.h"
#include "app/modes/edit/suggestions_dialog.h"
#include "app/widgets/controls.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/text/grow_text.h"
#include "core/text/words.h"
#include "editor/editor.h"
#include "editor/map_document.h"

#include <QAction>
#include <QDialog>
#include <QInputDialog>
#include <QWidget>
#include <Qt>

#include <algorithm>
#include <optional>

namespace mazewright {

MapActions::MapActions(Editor& editor, QWidget& panel, QObject* parent) : QObject(parent), m_editor(editor)
{
    addDialogs(panel);
    addReshape("add-border", tr("Add B&order"), {},
               [](const Draft& draft, Area) { return withBorder(draft); });
    m_actions << nullptr;
    addReshape("insert-row-above", tr("Insert Row &Above"), Qt::ALT | Qt::Key_Up,
               [](const Draft& draft, Area target) { return withRowInserted(draft, target.top); });
    addReshape("insert-row-below", tr("Insert Row &Below"), Qt::ALT | Qt::Key_Down,
               [](const Draft& draft, Area target) { return withRowInserted(draft, target.bottom); });
    addReshape("insert-column-left", tr("Insert Column &Left"), Qt::ALT | Qt::Key_Left,
               [](const Draft& draft, Area target) { return withColumnInserted(draft, target.left); });
    addReshape("insert-column-right", tr("Insert Column &Right"), Qt::ALT | Qt::Key_Right,
               [](const Draft& draft, Area target) { return withColumnInserted(draft, target.right); });
    addReshape("delete-rows", tr("Delete Ro&ws"), Qt::CTRL | Qt::Key_D,
               [](const Draft& draft, Area target) { return withoutRows(draft, target.top, target.bottom); });
    addReshape(
        "delete-columns", tr("Delete Col&umns"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
        [](const Draft& draft, Area target) { return withoutColumns(draft, target.left, target.right); });
    m_actions << nullptr;
    addTransform("flip-left-right", tr("Flip &Horizontally"), Qt::SHIFT | Qt::Key_H, flippedLeftToRight);
    addTransform("flip-top-bottom", tr("Flip &Vertically"), Qt::SHIFT | Qt::Key_V, flippedTopToBottom);
    addTransform("rotate-clockwise", tr("Rotate Cloc&kwise"), Qt::CTRL | Qt::SHIFT | Qt::Key_Right,
                 rotatedClockwise);
    addTransform("rotate-anticlockwise", tr("Rotate A&nticlockwise"), Qt::CTRL | Qt::SHIFT | Qt::Key_Left,
                 rotatedAnticlockwise);
    addTransform("invert", tr("&Invert"), {}, inverted);
    addTransform("clear", tr("&Clear"), {}, cleared);
}

void MapActions::addDialogs(QWidget& panel)
{
    addReshape("level-properties", tr("Level &Properties…"), Qt::ALT | Qt::Key_Return,
               [this, &panel](const Draft& draft, Area) { return askProperties(*panel.window(), draft); });
    levelProperties()->setIconText(tr("Properties…"));
    addReshape("suggest", tr("Make It Har&der…"), Qt::SHIFT | Qt::Key_G,
               [this, &panel](const Draft& draft, Area) {
                   const std::optional<Report> report = m_editor.document().map().report();
                   if (!report || !report->isValid()) {
                       emit noted(tr("Suggestions need a map that is known to be valid."));
                       return draft;
                   }
                   return SuggestionsDialog::ask(*panel.window(), draft, *report, m_theme);
               });
    m_suggestions = m_actions.last();
    m_suggestions->setIconText(tr("Make It Harder…"));
    addReshape("grow", tr("&Grow Maze…"), Qt::Key_G, [this, &panel](const Draft& draft, Area) {
        if (const std::optional<GrowError> refusal = whyNotGrow(draft)) {
            emit noted(Words::sentence(GrowText::describe(*refusal)));
            return draft;
        }
        const std::optional<Area> area = m_editor.selection().area();
        GrowDialog dialog(panel.window(), draft, area == Area::of(draft.extent()) ? std::nullopt : area,
                          m_theme);
        return dialog.exec() == QDialog::Accepted ? dialog.maze() : draft;
    });
    addReshape("resize", tr("Re&size…"), Qt::CTRL | Qt::Key_E, [this, &panel](const Draft& draft, Area) {
        ResizeDialog dialog(panel.window(), draft, m_theme);
        return dialog.exec() == QDialog::Accepted
                   ? m_editor.document().workOut(tr("Resize"), dialog.resizing()).value_or(draft)
                   : draft;
    });
    addReshape("scale-up", tr("Scal&e Up…"), {},
               [this, &panel](const Draft& draft, Area) { return askScale(*panel.window(), draft); });
}

Draft MapActions::askProperties(QWidget& window, const Draft& draft)
{
    MapDocument& document = m_editor.document();
    LevelDialog dialog(&window, draft);
    connect(&dialog, &LevelDialog::changed, &document, [&] { document.setPendingDraft(dialog.edited()); });
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    document.setPendingDraft(std::nullopt);
    return isAccepted ? dialog.edited() : draft;
}

Draft MapActions::askScale(QWidget& window, const Draft& draft)
{
    const int most = MaxSide / std::max({draft.extent().rows, draft.extent().cols, 1});
    if (most < 2) {
        emit noted(tr("A map has at most %n cell(s) a side.", nullptr, MaxSide));
        return draft;
    }
    bool isAccepted = false;
    const int factor =
        QInputDialog::getInt(&window, tr("Scale Up"), tr("Make each cell this many cells wide and high:"), 2,
                             2, most, 1, &isAccepted);
    return isAccepted ? m_editor.document()
                            .workOut(tr("Scale Up"), std::bind_front(scaledUp, draft, factor))
                            .value_or(draft)
                      : draft;
}

QAction* MapActions::add(const QString& name, const QString& text, const QKeySequence& keys)
{
    return m_actions.emplace_back(
        newAction(this, name, text, keys.isEmpty() ? QList<QKeySequence>() : QList{keys}));
}

void MapActions::addReshape(const QString& name, const QString& text, const QKeySequence& keys,
                            const Reshape& reshape)
{
    QAction* action = add(name, text, keys);
    connect(action, &QAction::triggered, this, [this, action, reshape] {
        MapDocument& document = m_editor.document();
        document.finishStroke();
        const Area target = m_editor.selection().area().value_or(Area::of({1, 1}, m_editor.cursor()));
        const Draft draft = reshape(document.draft(), target);
        if (draft.extent().rows > MaxSide || draft.extent().cols > MaxSide) {
            emit noted(tr("A map has at most %n cell(s) a side.", nullptr, MaxSide));
        } else if (draft != document.draft()) {
            m_editor.selection().select(std::nullopt); // its cells have moved
            document.edit(action->iconText().remove(u'…'), draft);
        }
    });
}

void MapActions::addTransform(const QString& name, const QString& text, const QKeySequence& keys,
                              Draft (*change)(const Draft&))
{
    QAction* action = add(name, text, keys);
    connect(action, &QAction::triggered, this, [this, action, change] {
        m_editor.release();
        m_editor.selection().transform(action->iconText(), change);
    });
}

} // namespace mazewright
