#pragma once

#include "core/models/map_model.h"
#include "editor/document.h"
#include "editor/edit_command.h"

#include <QUndoStack>

namespace mazewright {

/// A map, its file and its undo history. Every change of the draft goes through here, so each can be undone.
class MapDocument : public Document {
    Q_OBJECT

public:
    /// The memory that the undo history may take. Past it the oldest steps are dropped, but never the last.
    static constexpr std::int64_t UndoBudget = std::int64_t{256} << 20;

    /// Works out a draft off the GUI thread while the user waits. Nothing if they cancel.
    using Waiter = std::function<std::optional<Draft>(const QString& name, std::function<Draft()> work)>;

    MapDocument();
    ~MapDocument() override;

    const MapModel& map() const { return m_map; }
    const Draft& draft() const { return m_map.draft(); }

    /// Starts afresh, with no history.
    void replace(Draft draft, MapOrigin origin, Content content = Content::Kept);
    /// Starts afresh with the map that was read from `bytes`, which came from `source`.
    void open(const MapSource& source, const QByteArray& bytes, const ReadOptions& options,
              const LoadedMap& map);

    /// Gives the draft as it is now in place of its file, if that lacks the latest changes, and any other
    /// source as it is. Any thread may call it.
    using LatestVersion = std::function<MapSource(const MapSource&)>;
    LatestVersion latestVersion() const;

    DocumentKind kind() const override;
    Writer writer() const override;
    Reader reader(Source source) override;
    bool hasChanges() const override;
    void setHasChanges(bool changed) override;
    bool isLarge() const override { return draft().extent().cellCount() > MapModel::MaxCellsAtOnce; }
    QString prepareToSave() override;
    bool isExport(const QString& path) const override;
    QString suggestedName() const override;

    /// What an open dialog would make of the draft if it were accepted now. The map does not change, but the
    /// recovery copy holds this in its place.
    void setPendingDraft(std::optional<Draft> pending);

    /// `name` is what Undo will call it.
    void edit(const QString& name, Draft draft, UndoStep step = UndoStep::Separate);

    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }
    /// Does work that may take long on a large draft through the waiter. The work must hold its own copy of
    /// what it reads. Nothing if it was cancelled, or the draft has changed meanwhile.
    std::optional<Draft> workOut(const QString& name, std::function<Draft()> work);

    /// A stroke shows and validates its draft as it goes, and is one undo step when it is finished. Anything
    /// else that touches the draft or the history finishes it first.
    void beginStroke(const QString& name);
    void showStroke(Draft draft);
    void finishStroke();
    void cancelStroke();

    const Draft& draftBeforeStroke() const { return m_stroke ? m_stroke->before : draft(); }

    /// The names of the steps that would be undone and redone. Empty if there is none.
    QString undoName() const
    {
        return hasStrokeChanges()              ? m_stroke->name
               : m_history.index() > m_dropped ? m_history.undoText()
                                               : QString();
    }
    QString redoName() const { return hasStrokeChanges() ? QString() : m_history.redoText(); }
    void undo();
    void redo();

signals:
    void strokeEnded();

private:
    struct Stroke {
        QString name;
        Draft before;
    };

    bool hasStrokeChanges() const { return m_stroke && m_stroke->before != draft(); }
    Version versionOf(const LoadedMap& loaded);
    void record(const QString& name, const Draft& before, UndoStep step);

    void trimHistory();

    MapModel m_map;
    QUndoStack m_history;
    std::optional<Stroke> m_stroke;
    /// How many steps at the bottom of the history are gone. QUndoStack can only limit their number.
    int m_dropped = 0;
    Waiter m_waiter;
    std::optional<Draft> m_pending;
};

} // namespace mazewright
