#include "app/session/pair.h"

#include "app/storage/tries.h"

#include <QRegularExpression>

namespace lastpick {

Pair::Pair(DataFolder& first, Progress& progress, DataFolder& second, const QStringList& ids)
    : m_first(first), m_progress(progress), m_second(&second), m_partnerId(ids.last())
{
    progress.setPair(ids);
    second.read(Purpose::Look);
    connect(&first, &DataFolder::aboutToState, this, &Pair::share);
}

Pair::~Pair()
{
    m_progress.setPair({});
}

void Pair::share(const QMap<QString, QString>& values)
{
    static const QRegularExpression learning(
        "^(shared/|revealed/|steps/|solved/|chart-|apprentice-)");
    if (!m_second)
        return;
    QMap<QString, QString> copies;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        // Where the second has work of their own that differs, it stays.
        const QString theirs = m_second->value(key);
        const bool follows = theirs != value && (theirs.isEmpty() || theirs == m_first.value(key));
        if (key.startsWith(tryPrefix))
            copies.insert(keyForTry(m_second->facts(), key.section(u'/', 1, 1)), value);
        else if (follows && key.contains(learning))
            copies.insert(key, value);
    }
    m_second->set(copies);
}

} // namespace lastpick
