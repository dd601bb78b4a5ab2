#include "app/window/view_actions.h"

#include "app/board/board.h"
#include "app/widgets/controls.h"
#include "app/window/appearance.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1StringView ThemeKey("view/theme");
constexpr QLatin1StringView AnimateKey("view/animate");

} // namespace

ViewActions::ViewActions(Board& board, QSettings& settings)
    : m_board(board),
      m_settings(settings),
      m_zoom{newAction(this, "zoom-out", tr("Zoom O&ut"), {Qt::CTRL | Qt::Key_Minus}),
             newAction(this, "zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}),
             newAction(this, "fit", tr("&Fit to Window"), {Qt::CTRL | Qt::Key_0})},
      m_animate(newAction(this, "animate", tr("Animati&ons")))
{
    connect(m_zoom[0], &QAction::triggered, &board, &Board::zoomOut);
    connect(m_zoom[1], &QAction::triggered, &board, &Board::zoomIn);
    connect(m_zoom[2], &QAction::triggered, &board, &Board::fit);

    m_animate->setCheckable(true);
    m_animate->setChecked(settings.value(AnimateKey, true).toBool());
    board.setAnimated(m_animate->isChecked());
    connect(m_animate, &QAction::toggled, this, [this](bool animated) {
        m_board.setAnimated(animated);
        m_settings.setValue(AnimateKey, animated);
    });
    addThemes();
}

void ViewActions::addThemes()
{
    auto* group = new QActionGroup(this);
    for (const Theme& theme : themes()) {
        QAction* action = group->addAction(newAction(this, "theme-" + theme.id, theme.title));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, theme](bool chosen) {
            if (chosen) {
                applyAppearance(theme);
                m_board.setTheme(theme);
            }
        });
        connect(action, &QAction::triggered, this,
                [this, theme] { m_settings.setValue(ThemeKey, theme.id); });
    }
    m_themes = group->actions();

    // Until one is chosen the theme follows the desktop, which Qt 6.4 shows only through its palette.
    const bool isDesktopDark = QGuiApplication::palette().window().color().lightness() < 128;
    auto* stored = findChild<QAction*>("theme-" + m_settings.value(ThemeKey).toString());
    (stored ? stored : m_themes[isDesktopDark ? 1 : 0])->setChecked(true);
}

void ViewActions::addTo(QMenu& menu) const
{
    menu.addActions(m_zoom);
    menu.addSeparator();
    menu.addMenu(tr("&Theme"))->addActions(m_themes);
    menu.addAction(m_animate);
}

} // namespace mazewright
