#pragma once

#include "core/analysis/routes/solution.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/map/tiles.h"
#include "core/text/error.h"

#include <QCoreApplication>
#include <QImage>
#include <QString>

#include <cstdint>
#include <optional>
#include <stop_token>

namespace mazewright {

/// What a maze is to be grown from, as it was chosen in the window.
struct Sketch {
    Q_DECLARE_TR_FUNCTIONS(Sketch)

public:
    enum class Source { Floor, Walls, Solution, Word, Picture };

    Draft draft;
    std::optional<Area> selection;
    Source source = Source::Floor;
    /// For the three that are drawn.
    int enlargement = 1;
    QString word;
    QImage picture;
    /// Of a word or a picture, in cells.
    int height = 0;
    int loops = 0;
    std::uint64_t seed = 0;

    /// What the draft looks most like.
    static Source likelySourceOf(const Draft& draft, bool isWholeMap);

    /// The floor and the walls to grow in.  Any thread may call this and the next.
    Result<Draft> shape(const std::stop_token& stop) const;
    Result<Draft> grownFrom(const Draft& shape, const std::stop_token& stop) const;

private:
    Draft drawing() const;
    QString whyNoFloor() const;
};

} // namespace mazewright
