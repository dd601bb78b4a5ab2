#pragma once

#include "core/models/map_model.h"
#include "core/models/rules_model.h"
#include "core/models/run_player.h"
#include "core/models/search_counts.h"
#include "core/runner/trial.h"
#include "core/text/error.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace mazewright {

/// Runs a program on the open map, or tries it on other mazes. Only `run`, `runOrPause`, `step` and
/// `tryMazes` ever start one.
class CodeSession : public QObject {
    Q_OBJECT

public:
    struct Program {
        Result<Launch> launch;
        /// The text that it was made from. Nothing for a command.
        std::optional<QString> source;
        bool wantsObservations = false;
    };

    /// `takeProgram` is called whenever one is to be started.
    CodeSession(const MapModel& map, const RulesModel& rules, std::function<Program()> takeProgram);

    RunPlayer& player() { return m_player; }
    const RunPlayer& player() const { return m_player; }
    /// Null for none.
    const Trial* trial() const { return m_trial.get(); }
    bool isBusy() const { return m_player.isUnderWay() || (m_trial && m_trial->isRunning()); }
    /// The cells that the program has marked so far, above the counts of the built-in searches. There are no
    /// rows if it marks none.
    std::vector<TableRow> searchTable() const;
    /// The line to point at in that text. Zero if there is none, or if the run was made from another text.
    int lineIn(const QString& source) const;
    /// Nothing if there is neither a run nor a trial of that text to tell of.
    std::optional<StatusText> status(const QString& source) const;

    void run();
    /// The same, but it pauses a run that is playing, and goes on with any that is paused.
    void runOrPause();
    void step();
    void stop();
    /// Stops, and puts the fox on the start.
    void restart();
    void tryMazes(const ProgrammingTask& task);
    /// Plays the very run that a trial made, so nothing is run again. Its maze must be the open map. `source`
    /// is the text that it was made from, if any.
    void showAttempt(const Trial::Attempt& attempt, const std::optional<QString>& source);
    const std::optional<QString>& trialSource() const { return m_trialSource; }
    void dropTrial();
    /// Ends the run, and puts the fox on the start of the open map.
    void clearRun();
    /// Holds no game until the next `clearRun`, so that no stroke in the editor pays for one.
    void releaseMap();
    /// The program's text has been edited.
    void followSource(const QString& source);

signals:
    void changed();

private:
    /// Nothing, and an error in the status, if there is nothing that can be run.
    std::optional<Program> prepare();
    /// Whether a program was started.
    bool start();
    void followPlayer();
    void followRules();
    void followTrial();
    StatusText trialStatus() const;

    const MapModel& m_map;
    const RulesModel& m_rules;
    std::function<Program()> m_takeProgram;
    RunPlayer m_player;
    SearchCounts m_counts;
    std::unique_ptr<Trial> m_trial;
    /// The choice of rules that the run and the trial were made under.
    std::optional<Rulebook> m_lastChoice;
    /// The texts that they were made from. Nothing for a command.
    std::optional<QString> m_runSource;
    std::optional<QString> m_trialSource;
    /// Why the last attempt started nothing.
    std::optional<Error> m_refusal;
};

} // namespace mazewright
