#include "app/files/export_actions.h"

#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/files/map_set.h"
#include "core/formats/write_map.h"
#include "core/text/words.h"
#include "editor/map_document.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QShortcut>
#include <QWidget>

namespace mazewright {

ExportActions::ExportActions(const MapDocument& document, QWidget& window)
    : m_document(document),
      m_window(window),
      m_export(newAction(this, "export", tr("&Export or Print…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E})),
      m_copy(newAction(this, "copy-numpy", tr("Copy as Num&Py Array")))
{
    m_export->setIconText(tr("Export"));
    m_export->setPriority(QAction::HighPriority);
    connect(m_export, &QAction::triggered, this, [this] { showDialog(ExportDialog::Product::MapFile); });
    new QShortcut(Qt::CTRL | Qt::Key_P, &window, this,
                  [this] { showDialog(ExportDialog::Product::Worksheet); });
    connect(m_copy, &QAction::triggered, this, &ExportActions::copyAsNumPy);
    connect(&document, &MapDocument::stateChanged, this, &ExportActions::refresh);
    connect(&document.map(), &MapModel::reportChanged, this, &ExportActions::refresh);
    refresh();
}

void ExportActions::addTo(QMenu& menu) const
{
    menu.addActions({m_export, m_copy});
}

void ExportActions::showDialog(ExportDialog::Product first)
{
    if (!m_export->isEnabled()) {
        emit noted(m_export->statusTip());
        return;
    }
    const MapOrigin& origin = m_document.origin();
    ExportDialog::Subject subject{.map = Puzzle{origin.name, m_document.draft(), *m_document.map().maze()},
                                  .latestVersion = m_document.latestVersion(),
                                  .folder = QFileInfo(origin.path).path()};
    if (!origin.path.isEmpty() || worldOf(origin)) {
        subject.set = [origin] { return *setOf(origin); };
    }
    ExportDialog dialog(m_window, std::move(subject), first);
    if (dialog.exec() == QDialog::Accepted) {
        emit noted(dialog.outcome());
    }
}

void ExportActions::copyAsNumPy()
{
    const auto text =
        runCancellably(m_window, tr("Copying…"), [draft = m_document.draft()](const std::stop_token&) {
            return toQString(toNumPy(draft));
        });
    if (text) {
        QGuiApplication::clipboard()->setText(*text);
        emit noted(
            tr("Copied the map as a NumPy array: 1.0 is open and 0.0 wall. It does not mark S and E."));
    }
}

void ExportActions::refresh()
{
    setUnavailable(m_export, m_document.map().maze() ? QString() : tr("Export needs a valid map."));
    const Draft& draft = m_document.draft();
    if (draft.hasPieces()) {
        setUnavailable(m_copy,
                       tr("A matrix holds only wall and floor, so the level's pieces would be lost."));
    } else if (!draft.movement().isWalking()) {
        setUnavailable(m_copy,
                       tr("A matrix holds only wall and floor, so the level's movement would be lost."));
    } else {
        setUnavailable(m_copy, {});
    }
}

} // namespace mazewright
