#include "editor/document.h"

#include <QFileInfo>

namespace mazewright {

Document::Document()
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::stateChanged);
}

Document::~Document()
{
    m_history.disconnect(this); // it signals as it is destroyed
}

void Document::replace(Draft draft, MapOrigin origin, Content content)
{
    finishStroke();
    m_origin = std::move(origin);
    m_inFile = content == Content::Kept ? std::optional(draft) : std::nullopt;
    {
        // Nobody may hear of the moment between these, when unsaved content would count as saved.
        const QSignalBlocker quiet(m_history);
        m_history.clear();
        m_dropped = 0;
        m_whenLost.reset();
        if (content == Content::Kept) {
            m_history.setClean();
        } else {
            m_history.resetClean();
        }
    }
    m_map.replace(std::move(draft));
    emit stateChanged();
}

void Document::open(const MapSource& source, const ReadOptions& options, const LoadedMap& map)
{
    const QFileInfo file(source.path());
    replace(map.draft,
            {source.name(), file.isFile() ? file.absoluteFilePath() : QString(),
             file.isFile() && map.mayOverwrite, options},
            source.isUnsaved() ? Content::Unsaved : Content::Kept);
}

void Document::noteSaved(const QString& path)
{
    finishStroke();
    const QFileInfo file(path);
    m_origin = {file.fileName(), file.absoluteFilePath(), true};
    m_inFile = draft();
    m_whenLost.reset();
    m_history.setClean();
    emit saved();
    emit stateChanged();
}

bool Document::noteFile(const LoadedMap& file)
{

    m_origin.mayOverwrite = m_origin.mayOverwrite && file.mayOverwrite;
    return std::exchange(m_inFile, file.draft) != file.draft;
}

void Document::noteFileLost()
{
    m_whenLost = isModified() ? m_whenLost : draft();
    m_inFile.reset();
    m_origin.mayOverwrite = m_origin.mayOverwrite && !QFileInfo::exists(m_origin.path);
    noteUnsaved();
}

void Document::noteUnsaved()
{
    m_history.resetClean();
    emit stateChanged();
}

void Document::reload(Draft draft)
{
    edit(tr("Reload"), std::move(draft));
    m_whenLost.reset();
    m_history.setClean();
    emit stateChanged();
}

void Document::edit(const QString& name, Draft draft, UndoStep step)
{
    finishStroke();
    const Draft before = m_map.draft();
    m_map.edit(std::move(draft));
    record(name, before, step);
}

std::optional<Draft> Document::workOut(const QString& name, std::function<Draft()> work)
{
    if (!m_waiter || draft().extent().cellCount() <= MapModel::MaxCellsAtOnce) {
        return work();
    }
    const quint64 revision = m_map.revision();
    const std::optional<Draft> result = m_waiter(name, std::move(work));
    return revision == m_map.revision() ? result : std::nullopt;
}

void Document::beginStroke(const QString& name)
{
    finishStroke();
    m_stroke = Stroke{name, draft()};
}

void Document::showStroke(Draft draft)
{
    if (m_stroke) {
        m_map.edit(std::move(draft));
        emit stateChanged();
    }
}

void Document::finishStroke()
{
    if (const auto stroke = std::exchange(m_stroke, std::nullopt)) {
        record(stroke->name, stroke->before, UndoStep::Separate);
        emit strokeEnded();
    }
}

void Document::cancelStroke()
{
    showStroke(draftBeforeStroke());
    finishStroke();
}

void Document::undo()
{
    finishStroke();
    if (m_history.index() > m_dropped) {
        m_history.undo();
    }
}

void Document::redo()
{
    finishStroke();
    m_history.redo();
}

void Document::record(const QString& name, const Draft& before, UndoStep step)
{
    if (Patch patch = Patch::between(before, draft()); !patch.isEmpty()) {
        m_history.push(new EditCommand(m_map, name, std::move(patch), step));
        trimHistory();
    }
}

void Document::trimHistory()
{
    // The stack hands out its own commands as const.
    const auto stepAt = [this](int index) {
        return const_cast<EditCommand*>(static_cast<const EditCommand*>(m_history.command(index)));
    };
    int firstKept = m_history.count() - 1;
    for (std::int64_t bytes = stepAt(firstKept)->bytes();
         firstKept > m_dropped && (bytes += stepAt(firstKept - 1)->bytes()) <= UndoBudget;) {
        --firstKept;
    }
    if (firstKept > m_dropped) {
        while (m_dropped < firstKept) {
            stepAt(m_dropped++)->drop();
        }
        emit historyTrimmed();
    }
}

} // namespace mazewright
