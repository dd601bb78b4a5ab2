#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// A fuzzer only notices a crash, so this crashes if the claim does not hold.
inline void require(bool holds, const char* claim)
{
    if (!holds) {
        qFatal("It should hold that %s.", claim);
    }
}

/// Between them they have every piece, every kind of step and every option of a movement.
inline const std::vector<Maze>& playedLevels()
{
    static const std::vector<Maze> Levels = [] {
        std::vector<Maze> levels;
        for (const QByteArray text : {
                 "\nS.#\n..E",
                 "\nS~~>a#1\n:O#v.A*\n1.b.B.E",
                 "\n..%!..\nS$O.=E\n.$~_-.\n.%&...",
                 "movement: king, distance\n\nS.:.#..\n.$%.#.M\nO.!-#..\n.*.=E#.",
                 "movement: knight, wrap, no-back\n\nS.%#.\n.1O*.\n~.$.1\n#a.AE",
                 "movement: walk, slide, no-left\n\nS..%.\n.$.O.\n.#..!\n.E=..",
                 "movement: R D UL RRR DD, cut-corners, wrap, no-right\n\nS$.~O\n.#%.E\n#.1#.\nM#.1.",
             }) {
            levels.push_back(readMap("mazewright level 2\n" + text)->report().maze.value());
        }
        return levels;
    }();
    return Levels;
}

} // namespace mazewright
