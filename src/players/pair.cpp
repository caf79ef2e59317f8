#include "players/pair.h"

#include "learn/try_line.h"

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

void Pair::share(const Values& values)
{
    static const QRegularExpression learning(
        "^(shared/|revealed/|stars/|traps/|chart-|apprentice-)");
    if (!m_second)
        return;
    Values copies;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        // Where the second has work of their own that differs, it stays.
        const QString theirs = m_second->value(key);
        const bool follows = theirs != value && (theirs.isEmpty() || theirs == m_first.value(key));
        if (const std::optional<Try> attempt =
                key.startsWith("tries/") ? tryFromLine(value) : std::nullopt)
            Progress(*m_second).noteTry(key.section(u'/', 1, 1).toStdString(), *attempt);
        else if (follows && key.contains(learning))
            copies.insert(key, value);
    }
    m_second->set(copies);
}

} // namespace lastpick
