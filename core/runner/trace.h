#pragma once

#include "core/map/cell.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QJsonObject>
#include <QString>

#include <optional>
#include <vector>

namespace mazewright {

/// Where and why a Python program failed.
struct ProgramError {
    /// From 1, or 0 if it is on none of the program's lines.
    int line = 0;
    /// As fox_report.py names it, such as "misspelt", and the word that it is about.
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
    /// Each record begins with this, and ends with its line.
    static constexpr QByteArrayView RecordMark{"\x1e"
                                               "fox{"};

    enum class Deed : std::uint8_t { Move, Turn, Mark };

    /// A move, a turn on the spot, or a mark.
    struct Step {
        int line = 0;
        Direction faces = Direction::Right;
        Deed deed = Deed::Turn;
        /// The turns of the game, and the marks, after it.
        int turns = 0;
        int marks = 0;
        /// The bytes of text before it.
        qint64 textSize = 0;
    };

    /// In any pieces.
    void take(const QByteArray& bytes);

    /// One whole record, which came by another way.
    void takeRecord(QByteArrayView line);

    /// Otherwise the program speaks the protocol itself.
    bool usesFox() const { return m_usesFox; }
    /// Whether its steps are recorded, which takes fox_launcher.py too.
    bool hasSteps() const { return m_hasSteps; }
    const std::vector<Step>& steps() const { return m_steps; }
    /// The first, as a later one may only follow from it.
    const std::optional<ProgramError>& error() const { return m_error; }
    /// Whether it was ended for turning on the spot too often.
    bool hasSpun() const { return m_hasSpun; }
    bool hasReachedItsEnd() const { return m_hasReachedItsEnd; }
    /// Whether the program is loading a library now, and how many it has begun to load.
    bool isImporting() const { return m_isImporting; }
    int importCount() const { return m_importCount; }

    qint64 textSize() const { return m_dropped + m_text.size(); }
    /// The last pages of the text's first `size` bytes. Of a flood only the end is kept.
    QString text(qint64 size) const;

private:
    void takeStep(const QJsonObject& record);

    QByteArray m_unread;
    QByteArray m_text;
    qint64 m_dropped = 0;
    std::vector<Step> m_steps;
    std::optional<ProgramError> m_error;
    bool m_usesFox = false;
    bool m_hasSteps = false;
    bool m_hasSpun = false;
    bool m_hasReachedItsEnd = false;
    bool m_isImporting = false;
    int m_importCount = 0;
};

} // namespace mazewright
