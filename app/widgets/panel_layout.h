#pragma once

#include <QLayout>
#include <QWidget>

namespace mazewright {

/// Fills `panel` with `pinned` above `rest`, which scrolls when there is no room. In a panel so short that
/// little would be left for `rest`, the two scroll together.
void layOutPanel(QWidget* panel, QLayout* pinned, QLayout* rest);

} // namespace mazewright
