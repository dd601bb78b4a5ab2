#include "app/modes/edit/edit_panel.h"

#include "app/explain/check_table.h"
#include "app/modes/edit/insight_panel.h"
#include "app/modes/edit/problem_list.h"
#include "app/modes/edit/route_show.h"
#include "app/modes/edit/text_pane.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "app/widgets/playback_bar.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/proof/solution_verdict.h"
#include "core/models/report_marks.h"
#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"
#include "editor/editor.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace mazewright {

EditPanel::EditPanel(const Workspace& workspace, Editor& editor, RouteShow& show,
                     const OverlayActions& overlays)
    : m_workspace(workspace),
      m_editor(editor),
      m_show(show),
      m_banner(new Banner),
      m_playbackBar(new PlaybackBar(show.playback(), "route", std::nullopt)),
      m_checks(newCheckTable(editor.document().map())),
      m_allPass(newLabel({}, "quiet")),
      m_insight(new InsightPanel(editor.insight(), overlays, this)),
      m_problems(new ProblemList(editor.insight())),
      m_textPane(new TextPane(editor.document()))
{
    setObjectName("edit-panel");
    m_allPass->setObjectName("all-pass");
    // The checks, the problems and the insight share a fixed room, so the text stays put while typing changes
    // the verdict.
    auto* findings = new QWidget;
    auto* shared = new QVBoxLayout(findings);
    shared->setContentsMargins({});
    shared->setSpacing(8);
    shared->addWidget(m_checks);
    shared->addWidget(m_allPass);
    shared->addWidget(m_problems, 1);
    shared->addWidget(m_insight);
    findings->setMinimumHeight(fontMetrics().height() * 22);
    m_textPane->setMinimumHeight(fontMetrics().height() * 7);
    for (QWidget* part : std::initializer_list<QWidget*>{findings, m_problems, m_textPane}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addWidget(m_playbackBar);
    auto* rest = new QVBoxLayout;
    rest->addWidget(findings, 3);
    rest->addWidget(m_textPane, 1);
    layOutPanel(this, pinned, rest);

    connect(&editor, &Editor::changed, this, &EditPanel::refresh);
    connect(&show, &RouteShow::changed, this, &EditPanel::refresh);

    refresh();
}

void EditPanel::refresh()
{
    m_banner->present(verdict());
    // The bar stays while a new route is being found, or it would flash with every cell of a stroke.
    m_playbackBar->setVisible(m_show.hasRoute() || m_editor.showsOverlay(MarkRole::ShortestRoute));
    // Without a report nothing is known to pass, but the table would flash in the same way.
    const std::optional<Report>& report = m_editor.document().map().report();
    const bool isFolded =
        m_editor.document().draft().isLevel() && (report ? report->isValid() : m_checks->isHidden());
    m_allPass->setText(report ? tr("✓ All five checks pass") : tr("The checks are running…"));
    m_checks->setVisible(!isFolded);
    m_allPass->setVisible(isFolded);
}

StatusText EditPanel::verdict() const
{
    const std::optional<Report>& report = m_editor.document().map().report();
    if (m_show.game()) {
        return m_show.status();
    }
    if (const MapModel* preview = m_editor.preview()) {
        const QString outcome = !preview->report() ? QString()
                                : preview->maze()  ? tr("The map would be valid.") + ' '
                                                   : tr("Other problems would remain.") + ' ';
        return {Tone::Plain, tr("Preview of a fix"), outcome + tr("Click to apply it, or press Enter.")};
    }
    if (!report) {
        return {Tone::Plain, tr("Checking…"), m_workspace.whyNotPlay()};
    }
    if (report->isValid()) {
        const SolutionVerdict solution = verdictOnSolution(m_editor.document().draft(), *report);
        const bool hasTrap = std::ranges::count(report->problems, ProblemCode::Trap, &Problem::code) > 0;
        const QString warning = solution == SolutionVerdict::Beaten  ? tr("Winnable, with a shortcut")
                                : solution == SolutionVerdict::Fails ? tr("The solution fails")
                                : hasTrap                            ? tr("Winnable, with a trap")
                                                                     : QString();
        const QString allClear =
            solution == SolutionVerdict::Holds
                ? tr("Winnable, with no shortcut")
                : (report->maze->isLevel() ? tr("Winnable level, %1") : tr("Valid map, %1"))
                      .arg(Words::size(report->size));
        const QString headline = warning.isEmpty() ? allClear : warning;
        // Under a warning, the tool's help would read as the remedy.
        const QString advice = m_editor.advice();
        const bool hidesHelp = !warning.isEmpty() && advice == helpFor(m_editor.tool(), m_editor.piece());
        return {m_editor.danger() || !warning.isEmpty() ? Tone::Warning : Tone::Good, headline,
                hidesHelp ? tr("The level can still be played. The warning below says more.") : advice};
    }
    const Problem& first = report->problems.front();
    if (first.code == ProblemCode::UnpairedPortal && first.cellCount == 1 &&
        isOfKind(m_editor.piece(), TileKind::Portal)) {
        return {Tone::Warning, tr("Now place its twin"), m_workspace.whyNotPlay()};
    }
    const bool needsKey = tintsWhatIsReached(*report) && !isPlainMap(*report->tiles);
    const bool isLostGame =
        first.code == ProblemCode::UnreachableExit && m_editor.document().draft().changesBoard();
    return {Tone::Bad, isLostGame ? tr("Cannot be won") : tr("Invalid map"),
            needsKey ? tr("%1 The tinted cells are within reach.").arg(m_workspace.whyNotPlay())
                     : m_workspace.whyNotPlay()};
}

} // namespace mazewright
