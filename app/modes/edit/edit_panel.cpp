#include "app/modes/edit/edit_panel.h"

#include "app/explain/check_table.h"
#include "app/modes/edit/insight_panel.h"
#include "app/modes/edit/problem_list.h"
#include "app/modes/edit/text_pane.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "core/analysis/plain/plain_map.h"
#include "core/models/demonstration.h"
#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"
#include "editor/editor.h"

#include <QBoxLayout>

#include <algorithm>

namespace mazewright {

EditPanel::EditPanel(const Workspace& workspace, Editor& editor, const Demonstration& demo,
                     const QList<QAction*>& overlays)
    : m_workspace(workspace),
      m_editor(editor),
      m_demo(demo),
      m_banner(new Banner),
      m_problems(new ProblemList(editor.insight())),
      m_textPane(new TextPane(editor.document()))
{
    setObjectName("edit-panel");
    // The problems and the insight share a fixed room, so the text stays put while typing changes the
    // verdict.
    auto* findings = new QWidget;
    auto* shared = new QVBoxLayout(findings);
    shared->setContentsMargins({});
    shared->setSpacing(8);
    shared->addWidget(m_problems, 1);
    shared->addWidget(new InsightPanel(editor.insight(), overlays, findings));
    findings->setMinimumHeight(fontMetrics().height() * 14);
    m_textPane->setMinimumHeight(fontMetrics().height() * 7);
    for (QWidget* part : std::initializer_list<QWidget*>{findings, m_problems, m_textPane}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    auto* rest = new QVBoxLayout;
    rest->addWidget(newCheckTable(editor.document().map()));
    rest->addWidget(findings, 2);
    rest->addWidget(m_textPane, 1);
    layOutPanel(this, pinned, rest);

    const auto showVerdict = [this] { m_banner->present(verdict()); };
    connect(&editor, &Editor::changed, this, showVerdict);
    connect(&demo, &Demonstration::changed, this, showVerdict);
    showVerdict();
}

StatusText EditPanel::trapStatus() const
{
    const GameModel& game = *m_demo.game();
    if (m_demo.playback().isPlaying()) {
        return {Tone::Plain, tr("The way into a trap"),
                game.turns().empty() ? tr("It takes %1.").arg(Words::moves(m_demo.playback().length()))
                                     : TurnText::describe(game.turns().back())};
    }
    const Maze& maze = *game.maze();
    const State trap = game.state().here;
    const QString layer = PieceText::layer(maze, trap);
    const QString where =
        layer.isEmpty() ? Words::cell(trap.cell) : tr("%1, %2,").arg(Words::cell(trap.cell), layer);
    return {Tone::Warning, tr("Trapped after %1").arg(Words::moves(game.state().moves)),
            tr("From %1 no route wins any more. Press Esc or click the board to edit again.").arg(where)};
}

StatusText EditPanel::verdict() const
{
    const std::optional<Report>& report = m_editor.document().map().report();
    if (m_demo.game()) {
        return trapStatus();
    }
    if (const MapModel* preview = m_editor.preview()) {
        const QString outcome = !preview->report() ? QString()
                                : preview->maze()  ? tr("The map would be valid. ")
                                                   : tr("Other problems would remain. ");
        return {Tone::Plain, tr("Preview of a fix"), tr("%1Click to apply it, or press Enter.").arg(outcome)};
    }
    if (!report) {
        return {Tone::Plain, tr("Checking…"), m_workspace.whyNotPlay()};
    }
    if (report->isValid()) {
        const bool hasTrap = std::ranges::count(report->problems, ProblemCode::Trap, &Problem::code) > 0;
        const QString headline =
            hasTrap ? tr("Winnable, with a trap")
                    : (report->maze->isLevel() ? tr("Winnable level, %1") : tr("Valid map, %1"))
                          .arg(Words::size(report->size));
        return {m_editor.danger() || hasTrap ? Tone::Warning : Tone::Good, headline, m_editor.advice()};
    }
    const Problem& first = report->problems.front();
    if (first.code == ProblemCode::UnpairedPortal && first.cellCount == 1 &&
        isOfKind(m_editor.piece(), TileKind::Portal)) {
        return {Tone::Warning, tr("Now place its twin"), m_workspace.whyNotPlay()};
    }
    const bool needsKey = report->tiles && !isPlainMap(*report->tiles);
    return {Tone::Bad, tr("Invalid map"),
            needsKey ? tr("%1 The tinted cells are within reach.").arg(m_workspace.whyNotPlay())
                     : m_workspace.whyNotPlay()};
}

} // namespace mazewright
