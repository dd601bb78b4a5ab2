#pragma once

#include <QList>
#include <QObject>
#include <QString>

#include <functional>
#include <vector>

class QAction;
class QWidget;

namespace mazewright {

class Activity;

/// The Help menu: the list of keys, and About.
class HelpActions : public QObject {
    Q_OBJECT

public:
    struct Section {
        QString title;
        Activity* activity = nullptr;
    };

    /// `sections` gives the activities in the order in which their keys are listed now.
    HelpActions(QWidget& window, std::function<std::vector<Section>()> sections);

    QList<QAction*> actions() const { return {m_keys, m_about}; }
    /// The menus that every activity has.
    void setCommonMenus(const QList<QAction*>& menus) { m_commonMenus = menus; }

private:
    void showKeys();
    void showAbout();

    QWidget& m_window;
    std::function<std::vector<Section>()> m_sections;
    QList<QAction*> m_commonMenus;
    QAction* m_keys;
    QAction* m_about;
};

} // namespace mazewright
