#include "editor/map_document.h"

#include "core/formats/format_table.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QFileInfo>

namespace mazewright {

MapDocument::MapDocument()
{
    connect(&m_history, &QUndoStack::indexChanged, this, &MapDocument::stateChanged);
}

MapDocument::~MapDocument()
{
    m_history.disconnect(this); // it signals as it is destroyed
}

void MapDocument::replace(Draft draft, MapOrigin origin, Content content)
{
    finishStroke();
    setOrigin(std::move(origin));
    {
        // Nobody may hear of the moment between these, when unsaved content would count as saved.
        const QSignalBlocker quiet(m_history);
        m_history.clear();
        m_dropped = 0;
        if (content == Content::Kept) {
            m_history.setClean();
        } else {
            m_history.resetClean();
        }
    }
    m_map.replace(std::move(draft));
    emit stateChanged();
}

void MapDocument::open(const MapSource& source, const QByteArray& bytes, const ReadOptions& options,
                       const LoadedMap& map)
{
    MapOrigin from{.name = source.name(), .options = options};
    if (const QFileInfo file(source.path()); file.isFile()) {
        from.path = file.absoluteFilePath();
        from.mayOverwrite = map.mayOverwrite;
        from.fileBytes = bytes;
    }
    replace(map.draft, std::move(from), source.isUnsaved() ? Content::Unsaved : Content::Kept);
}

DocumentKind MapDocument::kind() const
{
    return {.suffix = ".maze", .filters = writtenFilters(Format::Kind::Native), .saveTitle = tr("Save Map")};
}

Document::Writer MapDocument::writer() const
{
    return [snapshot = m_pending.value_or(draft())] { return QByteArray::fromStdString(snapshot.toText()); };
}

Document::Reader MapDocument::reader(Source source)
{
    return [this, source, path = origin().path,
            options = origin().options](const QByteArray& bytes) -> Result<Version> {
        const ReadResult loaded = source == Source::RecoveryCopy ? readMap(bytes, {.reading = Reading::Exact})
                                                                 : MapSource(path).read(bytes, options);
        if (!loaded) {
            return loaded.error().toError();
        }
        return versionOf(*loaded);
    };
}

Document::Version MapDocument::versionOf(const LoadedMap& loaded)
{
    const Draft other = loaded.draft;
    return {
        .size = Words::size(other.extent()),
        .mayOverwrite = loaded.mayOverwrite,
        .isCurrent = [this, other] { return draft() == other; },
        .open = [this, other](MapOrigin file, Content content) { replace(other, std::move(file), content); },
        .reload = [this, other] { edit(tr("Reload"), other); }};
}

bool MapDocument::hasChanges() const
{
    return !m_history.isClean() || hasStrokeChanges() || (m_pending && *m_pending != draft());
}

void MapDocument::setHasChanges(bool changed)
{
    if (changed) {
        m_history.resetClean();
    } else {
        finishStroke();
        m_history.setClean();
    }
    emit stateChanged();
}

QString MapDocument::prepareToSave()
{
    finishStroke();
    return {};
}

bool MapDocument::isExport(const QString& path) const
{
    const auto format = formatOrNativeFor(path);
    return !format || (*format)->kind != Format::Kind::Native;
}

QString MapDocument::suggestedName() const
{
    const QString title = PieceText::field(draft().header().get(), "title");
    return origin().path.isEmpty() && !title.isEmpty() ? title : Document::suggestedName();
}

void MapDocument::setPendingDraft(std::optional<Draft> pending)
{
    m_pending = std::move(pending);
    emit stateChanged();
}

void MapDocument::edit(const QString& name, Draft draft, UndoStep step)
{
    finishStroke();
    const Draft before = m_map.draft();
    m_map.edit(std::move(draft));
    record(name, before, step);
}

std::optional<Draft> MapDocument::workOut(const QString& name, std::function<Draft()> work)
{
    if (!m_waiter || !isLarge()) {
        return work();
    }
    const quint64 revision = m_map.revision();
    const std::optional<Draft> result = m_waiter(name, std::move(work));
    return revision == m_map.revision() ? result : std::nullopt;
}

void MapDocument::beginStroke(const QString& name)
{
    finishStroke();
    m_stroke = Stroke{name, draft()};
}

void MapDocument::showStroke(Draft draft)
{
    if (m_stroke) {
        m_map.edit(std::move(draft));
        emit stateChanged();
    }
}

void MapDocument::finishStroke()
{
    const auto stroke = m_stroke;
    m_stroke.reset();
    if (stroke) {
        record(stroke->name, stroke->before, UndoStep::Separate);
        emit strokeEnded();
    }
}

void MapDocument::cancelStroke()
{
    showStroke(draftBeforeStroke());
    finishStroke();
}

void MapDocument::undo()
{
    finishStroke();
    if (m_history.index() > m_dropped) {
        m_history.undo();
    }
}

void MapDocument::redo()
{
    finishStroke();
    m_history.redo();
}

void MapDocument::record(const QString& name, const Draft& before, UndoStep step)
{
    if (Patch patch = Patch::between(before, draft()); !patch.isEmpty()) {
        m_history.push(new EditCommand(m_map, name, std::move(patch), step));
        trimHistory();
    }
}

void MapDocument::trimHistory()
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
        emit noted(tr("The undo history has reached %1 MiB, so its oldest steps were dropped.")
                       .arg(UndoBudget >> 20));
    }
}

MapDocument::LatestVersion MapDocument::latestVersion() const
{
    const bool differs = isModified() && !origin().path.isEmpty();
    const QString path = differs ? QFileInfo(origin().path).absoluteFilePath() : QString();
    return [path, unsaved = draft()](const MapSource& source) {
        if (path.isEmpty() || source.path() != path) {
            return source;
        }
        return MapSource::unsaved(source.name(), QByteArray::fromStdString(unsaved.toText()));
    };
}

} // namespace mazewright
