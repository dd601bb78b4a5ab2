#include "app/gallery/ending_dialog.h"

#include "app/board/board.h"
#include "app/widgets/controls.h"
#include "core/analysis/routes/solution.h"
#include "core/map/builtin_maps.h"
#include "core/models/report_marks.h"
#include "core/text/campaign_text.h"
#include "core/text/words.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace mazewright {

EndingDialog::EndingDialog(const Board& like, const Standings& campaign)
    : QDialog(like.window()), m_board(new Board)
{
    setObjectName("ending");
    setWindowTitle(tr("The Last Run"));
    m_map.replace(MapSource::unsaved({}, toQString(campaignEnding()).toUtf8()).load()->draft);
    m_game.setMaze(m_map.maze());
    m_board->setTheme(like.theme());
    m_board->setAnimated(like.isAnimated());
    m_board->setShowsRulers(false);
    m_board->setFocusPolicy(Qt::NoFocus);
    m_board->setAccessibleName(tr("The fox runs through a last maze, whose paths spell The End."));
    m_board->setModels(&m_map, &m_game);
    m_board->fit();
    m_board->setMarks(marksFor(m_game));
    connect(&m_game, &GameModel::changed, m_board, [this] { m_board->setMarks(marksFor(m_game)); });

    const int levels = static_cast<int>(campaign.size());
    const int won = winsIn(campaign);
    const int stars = starsIn(campaign);
    const bool hasEveryStar = stars == MaxStars * levels;
    QLabel* headline = newParagraph("headline", "headline");
    headline->setText(hasEveryStar    ? tr("Every level, and every star!")
                      : won == levels ? tr("You have won the whole campaign!")
                                      : tr("You have won the last level!"));
    QLabel* tally = newParagraph("tally");
    //: %2 is such as "5 of 9 stars".
    tally->setText(tr("That is %1 of %n level(s), with %2.", nullptr, levels)
                       .arg(Words::number(won), CampaignText::starCount(stars, MaxStars * levels)));
    QLabel* story = newParagraph("story");
    story->setText(tr("The fox has one more maze to run, and this one it knows by heart."));
    connect(&m_game, &GameModel::played, story, [this, story] {
        if (!m_game.isRunning()) {
            story->setText(tr("The fox is home, and even the bull has a garden. Thank you for playing."));
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headline);
    layout->addWidget(tally);
    layout->addWidget(m_board, 1);
    layout->addWidget(story);
    layout->addWidget(newButtons(campaign));
    resize(QSize(820, 680).boundedTo(like.window()->size()));
    run(like.isAnimated());
}

EndingDialog::~EndingDialog()
{
    // The board shows the models, so it must go before they do.
    delete m_board;
}

QWidget* EndingDialog::newButtons(const Standings& campaign)
{
    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    const auto addChoice = [&](const QString& name, const QString& text, Choice choice) {
        QPushButton* button = newSideButton(name, text);
        buttons->addButton(button, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, [this, choice] {
            m_choice = choice;
            accept();
        });
    };
    if (nextToPlay(campaign, {})) {
        addChoice("onward", tr("&Play on"), Choice::PlayOn);
    }
    addChoice("make-level", tr("&Make a level…"), Choice::MakeLevel);
    // One press of Enter too many must not leave the won game, which is the way back to the ending.
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    return buttons;
}

void EndingDialog::run(bool isAnimated)
{
    constexpr int MovesPerSecond = 6;
    const Route route = bestRoute(m_game.maze().value());
    if (!isAnimated) {
        m_game.play(route);
        return;
    }
    connect(&m_playback, &Playback::moved, this,
            [this, route](int moves) { m_game.play({route[moves - 1]}); });
    m_playback.setPace(MovesPerSecond);
    m_playback.setPlace(0, static_cast<int>(route.size()));
    m_playback.play();
}

} // namespace mazewright
