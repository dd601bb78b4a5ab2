#pragma once

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace mazewright {

/// Fills the menu with the ways to make a web page of lessons. `tell` gets the outcome, for the status bar.
void offerLessonPages(QMenu& menu, QWidget& panel, const std::function<void(const QString&)>& tell);

} // namespace mazewright
