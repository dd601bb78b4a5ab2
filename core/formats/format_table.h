#pragma once

#include "core/formats/read_map.h"
#include "core/map/maze.h"
#include "core/text/error.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <span>
#include <vector>

namespace mazewright {

struct WriteRequest;

/// Draws the pictures that the table lists. Drawing needs themes and art, which core does not have.
class PictureWriter {
public:
    virtual ~PictureWriter() = default;

    virtual QByteArray png(const WriteRequest& request) const = 0;
    virtual QByteArray svg(const WriteRequest& request) const = 0;
    virtual QByteArray pdf(const WriteRequest& request) const = 0;
    virtual QByteArray html(const WriteRequest& request) const = 0;
};

/// How a picture shows a wall: as its whole cell, or as a thin line through the middle of it.
enum class WallStyle { Blocks, Lines };

enum class Paper { A4, Letter };

/// That of the locale's paper setting.
Paper usualPaper();

struct WriteRequest {
    Draft draft;
    /// That of the draft. Every format but the native one needs it.
    std::optional<Maze> maze;
    /// A picture can show a best route.
    bool withSolution = false;
    WallStyle style = WallStyle::Blocks;
    Paper paper = usualPaper();
    /// The map's name, for the title of a web page.
    QString name = {};
};

/// A kind of file that Mazewright reads, writes, or both.
struct Format {
    enum class Kind { Native, Matrix, OtherText, Picture, WebPage, Tiled };
    /// Whether a file in a folder counts as a map by its suffix alone.
    enum class InFolders { Always, IfItHoldsAMaze, Never };

    QString name;
    /// In lower case, without the dot. The first is the usual one.
    QStringList suffixes;
    Kind kind = Kind::OtherText;
    /// Whether files with its suffixes are offered for opening. The reader is chosen by the content alone.
    bool isRead = true;
    /// Null if the format is only read.
    QByteArray (*write)(const WriteRequest&, const PictureWriter&) = nullptr;
    InFolders inFolders = InFolders::Always;

    /// A clause on why the map cannot be written in it without loss, or nothing.
    QString whyNotFor(const WriteRequest& request) const;
    /// A clause on the fields of a level that are not written, though the map is, or nothing.
    QString whatIsLeftOutOf(const Draft& draft) const;
    /// For a file dialog: "PNG picture (*.png)".
    QString filter() const;
};

std::span<const Format> formats();
const Format& nativeFormat();

/// The format that is read for this suffix, in either case. Null if there is none.
const Format* readFormatOf(const QString& name);
/// The format that is written for this suffix, in either case. Null if there is none.
const Format* writtenFormatOf(const QString& path);

/// The same where an unknown suffix gets native text.
Result<const Format*> formatOrNativeFor(const QString& path);

/// "*.maze", "*.csv" and the patterns of all other formats that are read.
QStringList mapFilePatterns();
/// ".maze", ".csv" and the suffixes of all other formats that are written, or of one kind.
QStringList writtenSuffixes(std::optional<Format::Kind> kind = {});
/// The dialog filters of the formats of one kind that are written.
QStringList writtenFilters(Format::Kind kind);

} // namespace mazewright
