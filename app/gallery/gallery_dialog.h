#pragma once

#include "core/formats/map_set.h"

#include <QDialog>

class QLabel;
class QListView;
class QTabBar;

namespace mazewright {

class CardModel;
class Workspace;
struct Theme;

/// Sets of maps as thumbnails, a tab for each. It is accepted when a map is chosen.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    GalleryDialog(QWidget* parent, const Workspace& workspace, const Theme& theme);

    /// `ifEmpty` is shown in place of the cards if there are none.
    void addSet(const QString& title, MapSet maps, const QString& ifEmpty = {});
    void showLastSet();
    /// The line under the cards.
    void setRemark(const QString& remark);
    MapSource chosen() const;

private:
    struct Set {
        MapSet maps;
        QString ifEmpty;
    };

    void showSet(int index);

    QString m_openName;
    std::vector<Set> m_sets;
    QTabBar* m_tabs;
    CardModel* m_cards;
    QListView* m_view;
    QLabel* m_empty;
    QLabel* m_remark;
};

} // namespace mazewright
