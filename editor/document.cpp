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

std::optional<WriteError> Document::saveAs(const QString& path)
{
    finishStroke();
    if (auto error = writeAtomically(path, draft().toText())) {
        return error;
    }
    const QFileInfo file(path);
    m_origin = {file.fileName(), file.absoluteFilePath(), true};
    m_inFile = draft();
    m_history.setClean();
    emit stateChanged();
    return std::nullopt;
}

bool Document::wasSavedAs(const QByteArray& bytes) const
{
    return m_inFile && m_origin.mayOverwrite &&
           m_inFile->toText() == std::string_view(bytes.constData(), bytes.size());
}

bool Document::noteFile(const LoadedMap& file)
{

    m_origin.mayOverwrite = m_origin.mayOverwrite && file.mayOverwrite;
    return std::exchange(m_inFile, file.draft) != file.draft;
}

void Document::noteFileLost()
{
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
    m_history.undo();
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
    }
}

} // namespace mazewright
