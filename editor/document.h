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

    Document();
    ~Document() override;

    const MapModel& map() const { return m_map; }
    const Draft& draft() const { return m_map.draft(); }
    const MapOrigin& origin() const { return m_origin; }
    bool isModified() const { return !m_history.isClean() || hasStrokeChanges(); }

    /// Starts afresh, with no history.
    void replace(Draft draft, MapOrigin origin, Content content = Content::Kept);
    /// Starts afresh with what was read from `source`.
    void open(const MapSource& source, const ReadOptions& options, const LoadedMap& map);
    /// After an error the file is as it was, and the draft still counts as modified.
    [[nodiscard]] std::optional<WriteError> saveAs(const QString& path);

    /// Whether these are the very bytes that were last saved. An invalid draft may read back as something
    /// else.
    bool wasSavedAs(const QByteArray& bytes) const;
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

    /// A stroke shows and validates its draft as it goes, and is one undo step when it is finished. Anything
    /// else that touches the draft or the history finishes it first.
    void beginStroke(const QString& name);
    void showStroke(Draft draft);
    void finishStroke();
    void cancelStroke();

    const Draft& draftBeforeStroke() const { return m_stroke ? m_stroke->before : draft(); }

    /// The names of the steps that would be undone and redone. Empty if there is none.
    QString undoName() const { return hasStrokeChanges() ? m_stroke->name : m_history.undoText(); }
    QString redoName() const { return hasStrokeChanges() ? QString() : m_history.redoText(); }
    void undo();
    void redo();

signals:
    /// The origin, the modified mark or the history has changed.
    void stateChanged();
    void strokeEnded();

private:
    struct Stroke {
        QString name;
        Draft before;
    };

    bool hasStrokeChanges() const { return m_stroke && m_stroke->before != draft(); }
    void record(const QString& name, const Draft& before, UndoStep step);

    MapModel m_map;
    QUndoStack m_history;
    MapOrigin m_origin;
    std::optional<Stroke> m_stroke;
    std::optional<Draft> m_inFile; // as far as is known
};

} // namespace mazewright
