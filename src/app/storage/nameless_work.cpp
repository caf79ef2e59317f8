#include "app/storage/nameless_work.h"

namespace lastpick {
namespace {

/// The facts in force that somebody has earned.
Facts namelessWork(Disk& disk)
{
    Facts work;
    for (const NamedFact& fact : factsUnder(disk.folder({}).facts(), {})) {
        if (!fact.name.startsWith(u"choices/") && !fact.name.startsWith(u"damaged/"))
            work.insert(fact.name, {fact.stamp, fact.value});
    }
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
        QMap<QString, QString> blanks;
        for (const QString& key : work.keys())
            blanks.insert(key, {});
        if (heir.unsaved().facts.isEmpty())
            first.set(blanks);
    };
    heir.add(work);
    heir.read(Purpose::Open);
    QObject::connect(&heir, &DataFolder::opened, &disk.folder({}), takeBack,
                     Qt::SingleShotConnection);
}

} // namespace lastpick
