#pragma once

#include <QString>

#include <optional>

namespace mazewright {

class Draft;
class Maze;

enum class ExportFormat { Native, Csv, Json, Png, Svg, Pdf };

/// By the extension, in either case.
std::optional<ExportFormat> formatOfPath(const QString& path);
constexpr bool isPicture(ExportFormat format)
{
    return format >= ExportFormat::Png;
}

/// The content of a file. `maze` is that of the draft. A picture needs a QGuiApplication, and can show a
/// shortest route.
QByteArray exported(const Draft& draft, const Maze& maze, ExportFormat format, bool withSolution = false);

} // namespace mazewright
