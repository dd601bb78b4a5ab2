#pragma once

#include "core/rules/rulebook.h"

#include <QObject>

#include <optional>
#include <string>

namespace mazewright {

/// The rules that are in force, which every mode reads from here. Rules that go with the map hold in all of
/// them, and each lets the user choose others. A game or a training run only keeps the rules that it began
/// under.
class RulesModel : public QObject {
    Q_OBJECT

public:
    const Rulebook& forPlay() const { return m_play; }
    /// They always have rewards.
    const Rulebook& forTraining() const { return m_training; }
    const Rulebook& forCode() const { return m_codeChoice ? *m_codeChoice : m_map; }

    /// Those of the level, of a lesson or of Rewards, whichever came last.
    const Rulebook& ofMap() const { return m_map; }
    /// Nothing where Code goes by the map.
    const std::optional<Rulebook>& codeChoice() const { return m_codeChoice; }

    /// Another map is open. Rewards and Code keep what the user chose for them, and Play begins with
    /// `forPlay`.
    void beginMap(const Rulebook& forPlay);
    /// Takes the level's rules whenever its `rules` field changes. The header is null for a plain map.
    void followLevel(const LevelHeader* header);
    /// In every mode, until another map is opened. Rewards ignores rules without rewards.
    void useOnThisMap(const Rulebook& rules);
    /// The same for the learner alone, whose values were learnt under them.
    void trainOnThisMapUnder(const Rulebook& rules);

    void chooseForPlay(const Rulebook& rules);
    void chooseForTraining(const Rulebook& rules);
    void chooseForCode(const std::optional<Rulebook>& rules);

signals:
    /// Some of them may have changed.
    void changed();

private:
    void setMapRules(const Rulebook& rules);
    void setMapRulesOfTraining(const Rulebook& rules);

    Rulebook m_map = classicRules();
    /// The level's `rules` field, as it was last seen.
    std::string m_levelField;
    Rulebook m_play = classicRules();
    Rulebook m_training = treasureRules();
    /// Whether the learner's rules came with the map, and so go with it.
    bool m_trainingFollowsMap = false;
    std::optional<Rulebook> m_codeChoice;
};

} // namespace mazewright
