#pragma once

class QWidget;

namespace mazewright {

class MapModel;

/// The five checks with their verdicts, as high as they need.
QWidget* newCheckTable(const MapModel& map);

} // namespace mazewright
