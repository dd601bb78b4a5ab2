#include "core/formats/format_table.h"

#include "core/formats/tiled/tiled.h"
#include "core/formats/write_map.h"
#include "core/map/maze.h"
#include "core/platform/paper_size.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QString>

#include <algorithm>
#include <array>
#include <vector>

namespace mazewright {

namespace {

struct FormatNames {
    Q_DECLARE_TR_FUNCTIONS(FormatNames)
};

QByteArray writeNative(const WriteRequest& request, const PictureWriter&)
{
    return QByteArray::fromStdString(request.draft.toText());
}

template <std::string (*ToText)(const Maze&)>
QByteArray writeMatrix(const WriteRequest& request, const PictureWriter&)
{
    return QByteArray::fromStdString(ToText(request.maze.value()));
}

template <QByteArray (PictureWriter::*Draw)(const WriteRequest&) const>
QByteArray writePicture(const WriteRequest& request, const PictureWriter& pictures)
{
    return (pictures.*Draw)(request);
}

template <QByteArray (*ToText)(const Draft&)>
QByteArray writeTileMap(const WriteRequest& request, const PictureWriter&)
{
    return ToText(request.draft);
}

std::vector<Format> makeFormats()
{
    using enum Format::Kind;
    using enum Format::InFolders;
    constexpr bool Read = true;
    constexpr bool NotRead = false;
    const QStringList programs = QString("py c cpp h cs java js ts rs go kt").split(' ');
    return {
        {FormatNames::tr("Maps"), {"maze", "txt"}, Native, Read, writeNative},
        {FormatNames::tr("CSV"), {"csv"}, Matrix, Read, writeMatrix<toCsv>},
        {FormatNames::tr("TSV"), {"tsv"}, Matrix},
        {FormatNames::tr("JSON"), {"json"}, Matrix, Read, writeMatrix<toJsonMatrix>},
        {FormatNames::tr("Moving AI"), {"map"}, OtherText},
        {FormatNames::tr("Berkeley Pacman"), {"lay"}, OtherText},
        {FormatNames::tr("Data file"), {"dat"}, OtherText, Read, nullptr, IfItHoldsAMaze},
        {FormatNames::tr("so_long"), {"ber"}, OtherText, Read, nullptr, IfItHoldsAMaze},
        {FormatNames::tr("Micromouse list"), {"num"}, OtherText, Read, nullptr, IfItHoldsAMaze},
        {FormatNames::tr("Micromouse"), {"maz"}, Matrix, Read, nullptr, IfItHoldsAMaze},
        {FormatNames::tr("NumPy array"), {"npy"}, Matrix, Read, nullptr, IfItHoldsAMaze},
        {FormatNames::tr("Notebook"), {"ipynb"}, OtherText, Read, nullptr, Never},
        {FormatNames::tr("Program"), programs, OtherText, Read, nullptr, Never},
        {FormatNames::tr("Tiled map"), {"tmx"}, Tiled, Read, writeTileMap<toTmx>, IfItHoldsAMaze},
        {FormatNames::tr("Tiled JSON"), {"tmj"}, Tiled, Read, writeTileMap<toTmj>, IfItHoldsAMaze},
        {FormatNames::tr("PNG picture"), {"png"}, Picture, Read, writePicture<&PictureWriter::png>},
        {FormatNames::tr("BMP picture"), {"bmp"}, Picture},
        {FormatNames::tr("GIF picture"), {"gif"}, Picture},
        {FormatNames::tr("JPEG picture"), {"jpg", "jpeg"}, Picture, Read, nullptr, IfItHoldsAMaze},
        {FormatNames::tr("SVG drawing"), {"svg"}, Picture, NotRead, writePicture<&PictureWriter::svg>},
        {FormatNames::tr("PDF page"), {"pdf"}, Picture, NotRead, writePicture<&PictureWriter::pdf>},
        {FormatNames::tr("Web page"),
         {"html", "htm"},
         WebPage,
         Read,
         writePicture<&PictureWriter::html>,
         Never},
    };
}

bool hasOwnRules(const LevelHeader& header)
{
    return !header.rulesName().empty() && header.rulesName() != "classic";
}

QStringList prefixed(const QString& prefix, QStringList suffixes)
{
    for (QString& suffix : suffixes) {
        suffix.prepend(prefix);
    }
    return suffixes;
}

} // namespace

Paper usualPaper()
{
    return platform::usesLetterPaper() ? Paper::Letter : Paper::A4;
}

QString Format::whyNotFor(const WriteRequest& request) const
{
    const LevelHeader header = request.draft.isLevel() ? *request.draft.header() : LevelHeader();
    if (kind == Kind::Matrix && request.draft.hasPieces()) {
        return FormatNames::tr("%1 holds only wall and floor, so the level's pieces would be lost").arg(name);
    }
    if (kind == Kind::Matrix && !header.movement().isWalking()) {
        return FormatNames::tr("%1 holds only wall and floor, so the level's movement would be lost")
            .arg(name);
    }
    if (kind == Kind::Matrix && hasOwnRules(header)) {
        return FormatNames::tr("%1 holds only wall and floor, so the level's rules would be lost").arg(name);
    }
    if (kind == Kind::Matrix && header.sight()) {
        return FormatNames::tr("%1 holds only wall and floor, so the level's sight would be lost").arg(name);
    }
    return {};
}

QString Format::whatIsLeftOutOf(const Draft& draft) const
{
    // A PNG carries the native text, while SVG and PDF only draw the map.
    const bool holdsFields = kind != Kind::Matrix && (kind != Kind::Picture || isRead);
    const bool isForPlayers = kind == Kind::Picture || kind == Kind::WebPage;
    if (holdsFields && isForPlayers && draft.withField("solution", {}) != draft) {
        return kind == Kind::Picture
                   ? FormatNames::tr("left out the level's solution, as a picture is for players")
                   : FormatNames::tr("left out the level's solution, as a web page is for players");
    }
    if (holdsFields || !draft.isLevel() || draft.header()->fields.empty()) {
        return {};
    }
    QStringList fields;
    for (const LevelHeader::Field& field : draft.header()->fields) {
        // A picture prints the movement's rule.
        if (kind != Kind::Picture || field.name != "movement" || draft.movement().isWalking()) {
            fields << Words::excerpt(toQString(field.name));
        }
    }
    return fields.isEmpty() ? QString()
                            : FormatNames::tr("left out the level's %1, which the format cannot hold")
                                  .arg(Words::list(fields));
}

QString Format::filter() const
{
    return QStringLiteral("%1 (%2)").arg(name, prefixed("*.", suffixes).join(' '));
}

std::span<const Format> formats()
{
    static const std::vector<Format> Table = makeFormats();
    return Table;
}

const Format& nativeFormat()
{
    return formats().front();
}

const Format* readFormatOf(const QString& name)
{
    const QString suffix = name.contains('.') ? name.section('.', -1).toLower() : QString();
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.isRead && format.suffixes.contains(suffix); });
    return found == formats().end() ? nullptr : &*found;
}

const Format* writtenFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.write && format.suffixes.contains(suffix); });
    return found == formats().end() ? nullptr : &*found;
}

Result<const Format*> formatOrNativeFor(const QString& path)
{
    static const QStringList OtherPictures =
        QString("apng avif bmp emf eps gif heic heif ico jfif jpe jpeg jpg jxl pbm pgm pnm ppm ps psd svgz "
                "tga tif tiff webp wmf xbm xcf xpm")
            .split(' ');
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (OtherPictures.contains(suffix)) {
        return Error{ErrorCode::Usage,
                     {},
                     FormatNames::tr("A .%1 picture cannot be written; the formats are %2.")
                         .arg(suffix, Words::list(writtenSuffixes()))};
    }
    return writtenFormatOf(path) ? writtenFormatOf(path) : &nativeFormat();
}

QStringList mapFilePatterns()
{
    QStringList patterns;
    for (const Format& format : formats()) {
        if (format.isRead) {
            patterns += prefixed("*.", format.suffixes);
        }
    }
    return patterns;
}

QStringList writtenSuffixes(std::optional<Format::Kind> kind)
{
    QStringList suffixes;
    for (const Format& format : formats()) {
        if (format.write && format.kind == kind.value_or(format.kind)) {
            suffixes += prefixed(".", format.suffixes);
        }
    }
    return suffixes;
}

QStringList writtenFilters(Format::Kind kind)
{
    QStringList filters;
    for (const Format& format : formats()) {
        if (format.write && format.kind == kind) {
            filters << format.filter();
        }
    }
    return filters;
}

} // namespace mazewright
