#pragma once

#include "core/map/draft.h"

#include <QObject>

#include <functional>

namespace mazewright {

class MapDocument;

/// A rectangle of the draft. Once it is moved, turned or pasted it floats: what lies under it comes back as
/// it moves on. All of that is one stroke of the document, which is dropped as one undo step or cancelled
/// whole.
class Selection : public QObject {
    Q_OBJECT

public:
    using Transform = std::function<Draft(const Draft&)>;

    explicit Selection(MapDocument& document);

    /// While it floats it may hang over the edge of the draft.
    const std::optional<Area>& area() const { return m_area; }
    bool isFloating() const { return m_floating.has_value(); }
    /// The selected cells, or the whole draft if there are none.
    Draft contents() const;

    /// Drops what floats first.
    void select(std::optional<Area> area);
    /// As far as the draft has room.
    void moveTo(Cell topLeft);
    /// Floats `piece` as near to `topLeft` as it fits. A start, an exit or a chaser in it replaces the
    /// draft's, and its portals get free digits.
    void paste(const Draft& piece, Cell topLeft);
    /// Changes the selected cells, or the whole draft if there are none. `name` is what Undo will call it.
    void transform(const QString& name, const Transform& change);
    /// Leaves floor or the ice around it, or under a floating piece what was there.
    void erase(const QString& name);
    /// Whether what lies under a floating piece shows through its floor.
    void setFloorTransparent(bool isTransparent);
    /// Takes back what floats.
    void cancel();

signals:
    void changed();

private:
    struct Floating {
        Draft under;
        Draft piece;
        std::optional<Area> liftedFrom;
    };

    void lift(const QString& name);
    void showAt(Cell topLeft);

    MapDocument& m_document;
    std::optional<Area> m_area;
    std::optional<Floating> m_floating;
    bool m_isFloorTransparent = false;
};

} // namespace mazewright
