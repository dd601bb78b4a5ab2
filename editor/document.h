#pragma once

#include "core/formats/map_file.h"
#include "core/models/map_model.h"
#include "editor/edit_command.h"

#include <QUndoStack>

namespace mazewright {

/// A map, its file and its undo history. Every change of the draft goes through here, so each can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether a draft could be had again if it were closed without saving.
    enum class Content { Kept, Unsaved };

    /// The memory that the undo history may take. Past it the oldest steps are dropped, but never the last.
    static constexpr std::int64_t UndoBudget = std::int64_t{256} << 20;

    /// Works out a draft off the GUI thread while the user waits. Nothing if they cancel.
    using Waiter = std::function<std::optional<Draft>(const QString& name, std::function<Draft()> work)>;

    Document();
    ~Document() override;

    const MapModel& map() const { return m_map; }
    const Draft& draft() const { return m_map.draft(); }
    const MapOrigin& origin() const { return m_origin; }
    bool isModified() const { return !m_history.isClean() || hasStrokeChanges(); }

    /// The same, but a draft whose file has merely gone has none.
    bool hasOwnChanges() const { return isModified() && m_whenLost != draft(); }

    /// Starts afresh, with no history.
    void replace(Draft draft, MapOrigin origin, Content content = Content::Kept);
    /// Starts afresh with what was read from `source`.
    void open(const MapSource& source, const ReadOptions& options, const LoadedMap& map);
    /// The draft has been written to this file as native text.
    void noteSaved(const QString& path);
    /// The draft whose native text the file should hold, if that is known.
    std::optional<Draft> savedDraft() const { return m_origin.mayOverwrite ? m_inFile : std::nullopt; }
    /// Takes note of what the file holds now. True if that is not what was last read or written.
    bool noteFile(const LoadedMap& file);
    /// The file is gone, or is no longer a map.
    void noteFileLost();
    /// The file no longer holds any version that Undo could reach.
    void noteUnsaved();
    /// Takes the file's content, as a step that can be undone.
    void reload(Draft draft);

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
    /// The origin, the modified mark or the history has changed.
    void stateChanged();
    void strokeEnded();
    void saved();
    void historyTrimmed();

private:
    struct Stroke {
        QString name;
        Draft before;
    };

    bool hasStrokeChanges() const { return m_stroke && m_stroke->before != draft(); }
    void record(const QString& name, const Draft& before, UndoStep step);

    void trimHistory();

    MapModel m_map;
    QUndoStack m_history;
    MapOrigin m_origin;
    std::optional<Stroke> m_stroke;
    /// How many steps at the bottom of the history are gone. QUndoStack can only limit their number.
    int m_dropped = 0;
    Waiter m_waiter;
    /// The draft when its file went away, if it had no changes then.
    std::optional<Draft> m_whenLost;
    std::optional<Draft> m_inFile; // as far as is known
};

} // namespace mazewright
