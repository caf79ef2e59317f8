#include "players/first_player.h"

#include "play/game_model.h"
#include "school/hand_in.h"
#include "store/ids.h"

#include <QDateTime>

namespace lastpick {
namespace {

/// The facts in force that somebody has earned.
Facts namelessWork(Disk& disk)
{
    Facts work = HandIn::workAmong(disk.folder({}).facts());
    work.removeIf([](Facts::iterator fact) {
        return fact->value.isEmpty() || fact.key().startsWith(u"choices/");
    });
    return work;
}

/// What takes some facts back. It is added and not stated, or a pair's partner would lose theirs.
Facts takenBack(Facts facts)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (Fact& fact : facts)
        fact = {std::max(now, fact.stamp + 1), {}};
    return facts;
}

} // namespace

bool hasNamelessWork(Disk& disk)
{
    return !namelessWork(disk).isEmpty();
}

void handNamelessWorkTo(DataFolder& heir, Disk& disk)
{
    const Facts work = namelessWork(disk);
    const auto takeBack = [&heir, &first = disk.folder({}), work] {
        if (heir.unsaved().facts.isEmpty())
            first.add({takenBack(work)});
    };
    heir.add({work});
    heir.read(Purpose::Open);
    QObject::connect(&heir, &DataFolder::opened, &disk.folder({}), takeBack,
                     Qt::SingleShotConnection);
}

void eraseFirstPlayersWork(Disk& disk)
{
    Contents fresh{takenBack(disk.folder({}).facts())};
    fresh.facts.insert(erasedPrefix + uniqueName(), {1, "yes"});
    for (const GameKind kind : gameKinds)
        fresh.games.insert(kind, {beginMatch({classicStart(kind)})});
    disk.folder({}).add(fresh);
    // Or the next work that the erased pupil hands in would go to whoever is first by then.
    DataFolder& list = disk.folder("players");
    for (const NamedFact& sender : factsUnder(list.facts(), "senders/")) {
        if (sender.value == firstPlayerId)
            list.takeBack("senders/" + sender.name);
    }
}

} // namespace lastpick
