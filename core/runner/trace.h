#pragma once

#include "core/map/cell.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace mazewright {

/// Where and why a program from Code's editor failed.
struct ProgramError {
    /// From 1, or 0 if it is on none of the program's lines.
    int line = 0;
    /// As fox_launcher.py names it, such as "misspelt", and the word that it is about.
    QString cause;
    QString word;
    /// Python's own, if it has one.
    QString message;

    bool isEndlessLoop() const { return cause == "endless" || cause == "spinning"; }
};

/// A program's standard error: its text and, for a program that fox_launcher.py runs, what the fox did
/// between the pieces of that text.
class Trace {
public:
    /// A move, or a turn on the spot.
    struct Step {
        int line = 0;
        Direction faces = Direction::Right;
        bool moves = false;
        /// The turns of the game after it.
        int turns = 0;
        /// The bytes of text before it.
        qint64 textSize = 0;
    };

    /// In any pieces.
    void take(const QByteArray& bytes);

    /// Whether there are steps. Otherwise the program speaks the protocol itself.
    bool steersTheFox() const { return m_steersTheFox; }
    const std::vector<Step>& steps() const { return m_steps; }
    const std::optional<ProgramError>& error() const { return m_error; }
    bool hasReachedItsEnd() const { return m_hasReachedItsEnd; }
    /// Whether the program is loading a library now, and how many it has begun to load.
    bool isImporting() const { return m_isImporting; }
    int importCount() const { return m_importCount; }

    qint64 textSize() const { return m_dropped + m_text.size(); }
    /// The last pages of the text's first `size` bytes. Of a flood only the end is kept.
    QString text(qint64 size) const;

private:
    void takeRecord(const QByteArray& json);

    QByteArray m_unread;
    QByteArray m_text;
    qint64 m_dropped = 0;
    std::vector<Step> m_steps;
    std::optional<ProgramError> m_error;
    bool m_steersTheFox = false;
    bool m_hasReachedItsEnd = false;
    bool m_isImporting = false;
    int m_importCount = 0;
};

} // namespace mazewright
