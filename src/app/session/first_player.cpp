#include "app/session/first_player.h"

#include "app/formats/ids.h"
#include "app/session/hand_in.h"
#include "core/setup.h"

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

} // namespace

bool hasNamelessWork(Disk& disk)
{
    return !namelessWork(disk).isEmpty();
}

void handNamelessWorkTo(DataFolder& heir, Disk& disk)
{
    const Facts work = namelessWork(disk);
    const auto takeBack = [&heir, &first = disk.folder({}), work] {
        Values blanks;
        for (const QString& key : work.keys())
            blanks.insert(key, {});
        if (heir.unsaved().facts.isEmpty())
            first.set(blanks);
    };
    heir.add({work});
    heir.read(Purpose::Open);
    QObject::connect(&heir, &DataFolder::opened, &disk.folder({}), takeBack,
                     Qt::SingleShotConnection);
}

void eraseFirstPlayersWork(Disk& disk)
{
    Contents fresh{.facts = {{erasedPrefix + uniqueName(), {1, "yes"}}}};
    for (const GameKind kind : gameKinds)
        fresh.games.insert(kind, {beginMatch({classicStart(kind)})});
    disk.folder({}).takeBack({});
    disk.folder({}).add(fresh);
    // Or the next work that the erased pupil hands in would go to whoever is first by then.
    DataFolder& list = disk.folder("players");
    for (const NamedFact& sender : factsUnder(list.facts(), "senders/")) {
        if (sender.value == firstPlayerId)
            list.takeBack("senders/" + sender.name);
    }
}

} // namespace lastpick
