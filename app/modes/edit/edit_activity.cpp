#include "app/modes/edit/edit_activity.h"

#include "app/modes/edit/edit_actions.h"
#include "app/modes/edit/edit_panel.h"
#include "app/modes/edit/insight_panel.h"
#include "app/modes/edit/map_actions.h"
#include "app/modes/edit/overlay_actions.h"
#include "app/modes/edit/piece_palette.h"
#include "app/modes/edit/problem_list.h"
#include "app/modes/edit/text_pane.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/playback_bar.h"
#include "app/widgets/progress.h"
#include "core/models/marks.h"
#include "core/models/report_marks.h"
#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QActionGroup>
#include <QList>
#include <QPointer>
#include <Qt>

#include <vector>

namespace mazewright {

EditActivity::EditActivity(Workspace& workspace, QAction* exportAction)
    : m_workspace(workspace),
      m_export(exportAction),
      m_editor(workspace.document()),
      m_show(m_editor),
      m_tools(new QActionGroup(this)),
      m_overlays(new OverlayActions(m_editor, this)),
      m_playFromHere(newAction(this, "play-from-here", tr("&Play from Here"), {Qt::Key_P})),
      m_panel(new EditPanel(workspace, m_editor, m_show, *m_overlays)),
      m_editActions(new EditActions(m_editor, *m_panel, this)),
      m_mapActions(new MapActions(m_editor, *m_panel, this)),
      m_showPalette(newAction(this, "pieces", tr("P&ieces\tI"))),
      m_palette(new PiecePalette(m_editor, m_mapActions->levelProperties(), m_panel))
{
    addTools();
    addMirrors();
    addPalette();
    m_panel->insight()->addCommand(m_mapActions->suggestions());
    workspace.document().setWaiter(
        [panel = QPointer(m_panel)](const QString& name,
                                    const std::function<Draft()>& work) -> std::optional<Draft> {
            return panel ? runCancellably(*panel->window(), name + "…",
                                          [work](const std::stop_token&) { return work(); })
                         : work();
        });
    m_playFromHere->setPriority(QAction::HighPriority);
    connect(m_playFromHere, &QAction::triggered, this, &EditActivity::playFromHere);
    connect(&workspace, &Workspace::shownMapChanged, this,
            [this] { setUnavailable(m_playFromHere, m_workspace.whyNotPlay()); });
    connect(&workspace, &Workspace::gameInterrupted, this,
            [this] { emit noted(tr("The game was reset, as the map has changed.")); });

    connect(&workspace, &Workspace::solutionKept, this, [this](int moves) {
        emit noted(tr("Your route of %n move(s) is the level's solution now.", nullptr, moves));
    });

    connect(&m_editor, &Editor::changed, this, &Activity::changed);
    connect(&m_editor, &Editor::noted, this, &Activity::noted);
    connect(&m_show, &RouteShow::changed, this, &Activity::changed);
    connect(&workspace.document().map(), &MapModel::edited, this, [this] { followDraft(false); });
    connect(&workspace.document().map(), &MapModel::replaced, this, [this] { followDraft(true); });
    connect(&workspace.document().map(), &MapModel::reportChanged, this, &EditActivity::followReport);
    connect(m_panel->problems(), &ProblemList::showingRequested, this, [this](Showing showing) {
        m_show.play(showing, *m_panel->window());
        emit boardFocusRequested();
    });
    connect(m_panel->problems(), &ProblemList::cellChosen, this, &EditActivity::goTo);
    connect(m_panel->problems(), &ProblemList::fixPreviewed, this, &EditActivity::previewFix);
    connect(m_panel->problems(), &ProblemList::fixChosen, &m_editor, &Editor::applyFix);
    connect(m_panel->textPane(), &TextPane::caretMoved, this, &EditActivity::goTo);
    connect(m_panel->textPane(), &TextPane::refused, this, &Activity::noted);
    connect(m_editActions, &EditActions::noted, this, &Activity::noted);
    connect(m_mapActions, &MapActions::noted, this, &Activity::noted);
}

void EditActivity::addMirrors()
{
    m_mirrors = {newAction(this, "mirror-left-right", tr("Mirror Left to Ri&ght"), {Qt::SHIFT | Qt::Key_X}),
                 newAction(this, "mirror-top-bottom", tr("Mirror Top to Botto&m"), {Qt::SHIFT | Qt::Key_Y})};
    for (QAction* mirror : m_mirrors) {
        mirror->setCheckable(true);
        connect(mirror, &QAction::toggled, this,
                [this] { m_editor.setMirrors({m_mirrors[0]->isChecked(), m_mirrors[1]->isChecked()}); });
    }
}

void EditActivity::addPalette()
{
    m_showPalette->setCheckable(true);
    m_showPalette->setPriority(QAction::HighPriority);
    m_showPalette->setIconText(tr("Pieces"));
    m_showPalette->setToolTip(tr("Keys, ice, crates and more (I)"));
    connect(m_showPalette, &QAction::toggled, this, [this](bool isShown) {
        if (!isShown) { // nothing would show what is being painted
            m_editor.setPiece(symbols::Wall);
        }
        emit changed();
    });
    connect(m_palette, &PiecePalette::chosen, this, &Activity::boardFocusRequested);
    followDraft(true);
}

void EditActivity::followDraft(bool isNewMap)
{
    const Draft& draft = m_editor.document().draft();
    if (isNewMap) {
        m_wasInvalid = false;
        for (QAction* mirror : m_mirrors) {
            mirror->setChecked(false);
        }
        m_showPalette->setChecked(m_showPalette->isChecked() || draft.hasPieces());
    }
    const bool hasBecomeLevel = !isNewMap && !m_wasLevel && draft.isLevel();
    m_wasLevel = draft.isLevel();
    if (hasBecomeLevel) {
        emit noted(tr("This map is now a level, which can have pieces and a title."));
    }
}

void EditActivity::followReport()
{
    const std::optional<Report>& report = m_editor.document().map().report();
    // The note is a verdict too, so it must not outlast the draft that it was about.
    if (m_hasNotedValidity) {
        m_hasNotedValidity = false;
        emit noted({});
    }
    if (!report) {
        return;
    }
    const bool hasBecomeValid = m_wasInvalid && report->isValid();
    m_wasInvalid = !report->isValid();
    if (hasBecomeValid) {
        emit noted(tr("The map is valid now. Ctrl+1 plays it."));
        m_hasNotedValidity = true;
    }
}

BoardContent EditActivity::boardContent() const
{
    return {.map = m_editor.preview(),
            .game = m_show.game(),
            .marks = marks(),
            .focusCell = m_editor.cursor(),
            .announcement = announcement(),
            .news = news()};
}

PanelHints EditActivity::panelHints() const
{
    return {.panel = m_panel,
            .sidePane = m_showPalette->isChecked() ? m_palette : nullptr,
            .hasFileButtons = true};
}

void EditActivity::setLook(const WindowLook& look)
{
    m_palette->setTheme(*look.theme);
    m_palette->setCompact(look.isCompact);
    m_mapActions->setTheme(*look.theme);
}

Marks EditActivity::marks() const
{
    return m_show.game() ? m_show.marks() : m_editor.marks();
}

void EditActivity::addTools()
{
    const auto add = [this](Tool tool, const QString& name, const QString& text,
                            const QList<QKeySequence>& keys) {
        QAction* action = m_tools->addAction(newAction(this, name, text, keys));
        action->setCheckable(true);
        action->setChecked(tool == m_editor.tool());
        action->setStatusTip(helpFor(tool));
        connect(action, &QAction::triggered, this, [this, tool] { m_editor.setTool(tool); });
        connect(&m_editor, &Editor::changed, action,
                [this, action, tool] { action->setChecked(tool == m_editor.tool()); });
    };
    add(Tool::Brush, "brush", tr("&Brush"), {Qt::Key_B});
    add(Tool::Line, "line", tr("&Line"), {Qt::Key_L});
    add(Tool::Rectangle, "rectangle", tr("&Rectangle"), {Qt::Key_R});
    add(Tool::FilledRectangle, "filled-rectangle", tr("Filled Re&ctangle"), {Qt::SHIFT | Qt::Key_R});
    add(Tool::Fill, "fill", tr("&Fill"), {Qt::Key_F});
    add(Tool::Select, "select", tr("Selec&t"), {Qt::Key_M});
    add(Tool::Start, "start", tr("&Start"), {});
    add(Tool::Exit, "exit", tr("&Exit"), {});
}

std::vector<ActivityMenu> EditActivity::menus() const
{
    const QList<QAction*> separator{nullptr};
    return {{tr("&Edit"), m_editActions->actions() + QList{m_panel->textPane()->overwriteAction()}},
            {tr("&Tools"), m_tools->actions() + QList{m_showPalette} + separator + m_mirrors + separator +
                               m_overlays->actions() + separator + QList{m_playFromHere}},
            {tr("&Map"), m_mapActions->actions()},
            {tr("&Route"), m_panel->playbackBar()->controls()}};
}

QList<QAction*> EditActivity::toolBarActions() const
{
    const QList<QAction*> separator{nullptr};
    return m_tools->actions() + QList{m_showPalette} + separator + m_editActions->history() + separator +
           QList{m_playFromHere, m_export};
}

KeyGroup EditActivity::arrowKeys(const QString& keys, const QString& effect, Qt::KeyboardModifiers modifiers,
                                 void (Editor::*move)(Direction))
{
    KeyGroup group{keys, effect};
    for (const Direction direction : AllDirections) {
        group.bindings.push_back({modifiers | arrowKey(direction), [this, move, direction] {
                                      m_show.stop();
                                      (m_editor.*move)(direction);
                                      emit revealRequested(m_editor.cursor());
                                  }});
    }
    return group;
}

std::vector<KeyGroup> EditActivity::boardKeys()
{
    KeyGroup typing{"#  .  S  E", tr("Set the cell under the cursor")};
    for (const Symbol symbol : {symbols::Wall, symbols::Floor, symbols::Start, symbols::Exit}) {
        const auto key = static_cast<Qt::Key>(symbol);
        for (const QKeyCombination combination : {QKeyCombination(key), Qt::SHIFT | key}) {
            typing.bindings.push_back({combination, [this, symbol] { m_editor.type(symbol); }});
        }
    }
    KeyGroup clicks{
        tr("Enter, Shift+Enter"), tr("Use the tool with wall or the chosen piece, with floor"), {}, [] {}};
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        clicks.bindings.push_back({key, [this] { m_editor.click(m_editor.piece()); }});
        clicks.bindings.push_back({Qt::SHIFT | key, [this] { m_editor.click(symbols::Floor); }});
    }
    const auto cancel = [this] {
        m_show.stop();
        m_editor.cancel();
    };
    const auto openPalette = [this] {
        m_showPalette->setChecked(true);
        m_palette->setFocus();
    };
    return {
        {tr("Left, right button"), clicks.effect},
        {tr("I"),
         tr("Go to the pieces, where the arrows or a symbol choose one"),
         {{Qt::Key_I, openPalette}}},
        arrowKeys(tr("Arrows"), tr("Move the cursor"), Qt::NoModifier, &Editor::moveCursor),
        arrowKeys(tr("Shift+arrows"), tr("Drag the tool, with the ink last used"), Qt::ShiftModifier,
                  &Editor::dragTowards),
        arrowKeys(tr("Ctrl+arrows"), tr("Move the selection"), Qt::ControlModifier, &Editor::moveSelection),
        typing,
        {tr("Space"), tr("Toggle a wall"), {{Qt::Key_Space, [this] { m_editor.toggleWall(); }}}, [] {}},
        clicks,
        {tr("Esc"),
         tr("Cancel a drag or a selection"),
         {{Qt::Key_Escape, cancel}, {Qt::SHIFT | Qt::Key_Escape, cancel}}}};
}

void EditActivity::press(Cell cell, Qt::MouseButton button)
{
    if (m_show.game()) {
        m_show.stop();
    } else {
        m_editor.press(cell, button == Qt::LeftButton ? m_editor.piece() : symbols::Floor);
    }
}

void EditActivity::enter()
{
    m_panel->problems()->offerRoute(m_workspace.wonRoute());
}

void EditActivity::leave()
{
    m_show.stop();
    m_editor.release();
    m_editor.previewFix(std::nullopt);
    m_editor.document().finishStroke();
}

void EditActivity::goTo(Cell cell)
{
    m_editor.setCursor(cell);
    emit revealRequested(m_editor.cursor());
}

void EditActivity::previewFix(const std::optional<Fix>& fix)
{
    // Ending a route that is being shown would move the list away from under the pointer.
    m_editor.previewFix(m_show.game() ? std::nullopt : fix);
    if (const std::optional<Cell> first = m_editor.firstPreviewedChange()) {
        emit revealRequested(*first);
    }
}

void EditActivity::playFromHere()
{
    const Cell cell = m_editor.aim();
    if (const QString refusal = m_workspace.whyNotPlayFrom(cell); !refusal.isEmpty()) {
        emit noted(refusal);
        return;
    }
    m_editor.setCursor(cell);
    m_workspace.playFrom(cell);
}

QString EditActivity::news() const
{
    const StatusText verdict = m_panel->verdict();
    return verdict.tone == Tone::Good ? verdict.headline
                                      : tr("%1. %2").arg(verdict.headline, verdict.message);
}

QString EditActivity::announcement() const
{
    const Draft& draft = m_editor.document().draft();
    const Cell cursor = m_editor.cursor();
    std::vector<Action> sides;
    std::ranges::copy_if(Walking, std::back_inserter(sides), [&](Action side) {
        const Symbol symbol = draft.at(targetOf(cursor, side)).value_or(symbols::Wall);
        return symbol != symbols::Wall && !draft.isStray(symbol);
    });
    const StatusText verdict = m_panel->verdict();
    const std::vector<Cell> repair = m_editor.insight().repair();
    const QString remedy = !repair.empty()
                               ? ' ' + tr("Opening the wall at %1 would fix it. Space toggles a wall.")
                                           .arg(Words::cells(repair, std::ssize(repair)))
                           : verdict.tone == Tone::Bad ? ' ' + tr("Tab goes to the problems and their fixes.")
                                                       : QString();
    const bool isOnlyHelp = verdict.message == helpFor(m_editor.tool(), m_editor.piece());
    //: %1 is a cell and %2 its tile. %3 lists the open sides, %4 is a headline, and %5 is whole sentences.
    return tr("Cursor at %1: %2. %3. %4. %5")
        .arg(Words::cell(cursor), PieceText::content(draft, cursor), TurnText::openSides(sides),
             verdict.headline, isOnlyHelp ? QString() : verdict.message + remedy);
}

} // namespace mazewright
