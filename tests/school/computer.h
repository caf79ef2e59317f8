#pragma once

#include "learn/progress.h"
#include "school/collector.h"

#include <QTemporaryDir>

namespace lastpick {

/// One player as a computer shows them. Games go by their ids, and passes by their lessons' keys.
struct ShownPlayer {
    QString id;
    QString name;
    bool isListed = true;
    QSet<QString> work;       ///< What counts for them.
    QSet<QString> storedWork; ///< With the games that a reset has cleared.
};

/// A computer with a data folder of its own and a clock that may be wrong. Each call is one run.
class Computer {
public:
    /// A computer whose clock is so many days ahead.
    explicit Computer(int clockError) : m_clockError(clockError) {}

    /// Its data folder.
    [[nodiscard]] QString path() const { return m_folder.path(); }

    /// Everybody who has an entry here, and all work that is nobody's.
    [[nodiscard]] QList<ShownPlayer> players() const
    {
        const auto run = start();
        Roster& roster = run->roster();
        QList<ShownPlayer> shown;
        for (const PlayerInfo& player : roster.index().players()) {
            PlayerWork work(roster, player.id);
            run->flush();
            const bool waits = player.status == Status::Unassigned;
            ShownPlayer& each = shown.emplace_back(
                ShownPlayer{player.id, waits ? "?" : player.name, player.status == Status::Listed});
            for (const std::string& lesson : Progress(work).doneKeys())
                each.work << QString::fromStdString(lesson);
            each.storedWork = each.work;
            for (const Result& game : scoresFrom(work.facts()).recent)
                each.work << QString::fromStdString(game.gameId);
            for (const NamedFact& game : work.under(keys::games()))
                each.storedWork << game.name;
        }
        return shown;
    }

    /// Has a player, or for no name Player 1, win a game and pass a lesson, perhaps in a pair.
    void play(const QString& name, const QString& game, const QString& lesson,
              const QString& partner = {}) const
    {
        const auto run = start(name);
        if (!partner.isEmpty())
            run->pairWith(Classes(run->roster()).findOrAddPlayer({partner})->id);
        run->player().scoreboard().record({.gameId = game.toStdString()});
        Progress(run->player().work()).markDone(lesson.toStdString());
    }

    /// Makes Player 1's work that of a name.
    void claim(const QString& name) const { start(QString(""))->claimWork(name); }
    /// Gives a player another name.
    void rename(const QString& id, const QString& name) const
    {
        start()->roster().rename(id, name);
    }
    /// Takes a player off the list.
    void remove(const QString& id) const { start()->roster().remove(id); }
    /// Deletes a player for good.
    void erase(const QString& id) const { start()->roster().erase({id}); }
    /// Clears a player's scores.
    void reset(const QString& name) const { start(name)->player().scoreboard().reset(); }

    /// Writes a player's work as a file.
    void handIn(const QString& name, const QString& file) const
    {
        const auto run = start(name);
        std::ignore = HandIn::of(run->player().work(), run->roster()).save(file);
    }

    /// Collects a file, for a name if one is given. Says whether it was taken.
    [[nodiscard]] bool collect(const QString& file, const std::optional<QString>& name = {}) const
    {
        const auto run = start();
        Collector collector(*run, {.recipient = {name}});
        bool isTaken = false;
        QObject::connect(&collector, &Collector::collected, [&](const CollectResult& result) {
            isTaken = result.kind != CollectResult::Kind::Refused;
        });
        collector.add({file});
        run->flush();
        return isTaken;
    }

private:
    /// Starts a run, as the first player or under a name. The empty name is Player 1's.
    [[nodiscard]] std::unique_ptr<Session> start(const std::optional<QString>& name = {}) const
    {
        auto run = std::make_unique<Session>(SessionOptions{
            .dataFolder = path(), .mode = Mode::Terminal, .clockError = m_clockError});
        if (name == "")
            run->switchTo(run->roster().playerOne().id);
        else
            run->playAs({name});
        run->flush();
        return run;
    }

    QTemporaryDir m_folder;
    std::chrono::days m_clockError;
};

} // namespace lastpick
