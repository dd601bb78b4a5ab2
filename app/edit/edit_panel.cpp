#include "app/edit/edit_panel.h"

#include "app/workspace.h"
#include "core/text/words.h"
#include "editor/panels/checks_panel.h"
#include "editor/panels/text_pane.h"
#include "editor/widgets/banner.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace mazewright {

EditPanel::EditPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_banner(new Banner),
      m_checks(new ChecksPanel(workspace.document().map())),
      m_textPane(new TextPane(workspace.document()))
{
    setObjectName("edit-panel");
    m_textPane->setMinimumHeight(fontMetrics().height() * 8);
    m_textPane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_checks, 3);
    rest->addWidget(newLabel(tr("Text"), "caption"));
    rest->addWidget(m_textPane, 2);
    layOutPanel(this, pinned, rest);

    connect(&workspace.document().map(), &MapModel::reportChanged, this, &EditPanel::showVerdict);
    showVerdict();
}

void EditPanel::showVerdict()
{
    const std::optional<Report>& report = m_workspace.document().map().report();
    if (!report) {
        m_banner->present(Tone::Plain, tr("Checking…"), m_workspace.whyNotPlay());
    } else if (report->isValid()) {
        m_banner->present(Tone::Good, tr("Valid map"),
                          tr("%1 and ready to play. Paint wall with the left button, floor with the right.")
                              .arg(Words::size(report->size)));
    } else {
        m_banner->present(Tone::Bad, tr("Invalid map"), m_workspace.whyNotPlay());
    }
}

} // namespace mazewright
