#include "app/storage/facts.h"

#include <QCryptographicHash>
#include <QUuid>

#include <algorithm>
#include <tuple>

namespace lastpick {

Fact Fact::fromText(const QString& text)
{
    const qsizetype space = text.indexOf(u' ');
    return {std::min(QStringView(text).left(space).toLongLong(), forGood),
            space < 0 ? QString() : text.mid(space + 1)};
}

QString Fact::text() const
{
    return value.isEmpty() ? QString::number(stamp) : QString::number(stamp) + u' ' + value;
}

bool Fact::beats(const Fact& other) const
{
    return std::tie(stamp, value) > std::tie(other.stamp, other.value);
}

void merge(Facts& facts, const Facts& others)
{
    // Maps that share their data compare at no cost, so a look that finds no news is cheap.
    if (facts.isEmpty() || facts == others) {
        facts = others;
        return;
    }
    for (const auto& [key, other] : others.asKeyValueRange()) {
        if (other.beats(facts.value(key)))
            facts.insert(key, other);
    }
}

bool holdsAll(const Facts& facts, const Facts& others)
{
    return std::none_of(others.keyValueBegin(), others.keyValueEnd(), [&](const auto& other) {
        return other.second.beats(facts.value(other.first));
    });
}

QList<NamedFact> factsUnder(const Facts& facts, const QString& prefix)
{
    QList<NamedFact> found;
    for (auto fact = facts.lowerBound(prefix); fact != facts.end() && fact.key().startsWith(prefix);
         ++fact) {
        if (!fact->value.isEmpty())
            found.append({fact.key().mid(prefix.size()), fact->value, fact->stamp});
    }
    std::ranges::stable_sort(found, {}, &NamedFact::stamp);
    return found;
}

QString uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString nameFrom(const QString& text)
{
    const QByteArray digest = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.left(8).toHex());
}

} // namespace lastpick
