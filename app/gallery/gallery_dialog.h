#pragma once

#include "app/files/export_dialog.h"
#include "core/base/random.h"
#include "core/files/map_set.h"
#include "core/models/standing.h"
#include "core/store/gallery_folders.h"
#include "core/store/progress.h"
#include "editor/map_document.h"

#include <QDialog>
#include <QLayout>
#include <QList>
#include <QString>
#include <QWidget>

#include <optional>
#include <vector>

class QBoxLayout;
class QLabel;
class QListView;
class QPushButton;
class QTabBar;

namespace mazewright {

class CardModel;
class SetTools;
class Workspace;
class WorldList;
struct Theme;

/// Sets of maps as thumbnails: the campaign by its worlds, and a tab for each other set. It is accepted when
/// something is chosen.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    enum class Choice { Map, MapToEdit, Continue, Daily, Random };

    /// `next` is the level that Continue leads to, if any.
    GalleryDialog(QWidget* parent, const Workspace& workspace, const Theme& theme, const Standings& campaign,
                  const std::optional<Standing>& next, GalleryFolders& folders);

    /// `ifEmpty` is shown in place of the cards if there are none.
    void addSet(const QString& title, MapSet maps, const QString& ifEmpty = {});
    /// Gives each of the folders a tab, after the other sets.
    void addFolders();
    /// It becomes one of them, if it is not yet.
    void showFolder(const QString& path);

    /// Leaves `Choice::Map` as the only way to accept it.
    void offerOnlyMaps();

    Choice choice() const { return m_choice; }
    /// Once it has been accepted with a map.
    MapSource chosen() const { return m_chosen.value(); }

    void done(int result) override;

private:
    struct Set {
        TitledSet maps;
        QString ifEmpty;
        /// Empty unless it is one of the folders.
        QString folder;
    };

    QLayout* newShortcuts(const std::optional<Standing>& next, bool isNarrow);
    void setUpCards(const Theme& theme);
    QLayout* newSetCommands(bool isNarrow);
    QWidget* newButtons();
    void connectSetTools();
    void addFolder(const QString& path);
    void nameTab(int tab);
    void closeFolder();
    void exportSet(const Set& set, ExportDialog::Product first);
    Set currentSet() const;
    /// The card of the file with that name is chosen, or else the one at `row`.
    void showSet(const QString& name, int row = 0);
    void showNote(const QString& note);

    GalleryFolders& m_folders;
    MapDocument::LatestVersion m_latestVersion;
    /// The name of the map whose card is chosen at first.
    QString m_firstName;
    std::vector<Set> m_sets;
    Choice m_choice = Choice::Map;
    std::optional<MapSource> m_chosen;
    QTabBar* m_tabs;
    WorldList* m_worldList;
    CardModel* m_cards;
    QListView* m_view;
    QLabel* m_empty;
    SetTools* m_tools;
    /// The campaign's stars, or what there is to say of another set.
    QLabel* m_footnote;
    /// Those that accept it with another choice.
    QList<QPushButton*> m_otherChoices;
    QPushButton* m_export = nullptr;
    QPushButton* m_exportCampaign = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace mazewright
