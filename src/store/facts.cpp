#include "store/facts.h"

#include <QCryptographicHash>
#include <QUuid>

namespace lastpick {

void merge(Facts& facts, const Facts& others)
{
    // Maps that share their data compare at no cost, so a look that finds no news is cheap.
    if (facts.isEmpty() || facts == others) {
        facts = others;
        return;
    }
    for (const auto& [key, other] : others.asKeyValueRange()) {
        const Fact ours = facts.value(key);
        if (std::tie(other.stamp, other.value) > std::tie(ours.stamp, ours.value))
            facts.insert(key, other);
    }
}

bool holdsAll(const Facts& facts, const Facts& others)
{
    Facts all = facts;
    merge(all, others);
    return all == facts;
}

QList<NamedFact> factsUnder(const Facts& facts, const QString& prefix)
{
    QList<NamedFact> found;
    for (auto fact = facts.lowerBound(prefix); fact != facts.end() && fact.key().startsWith(prefix);
         ++fact) {
        if (!fact->value.isEmpty())
            found.append({*fact, fact.key().mid(prefix.size())});
    }
    std::ranges::stable_sort(found, {}, &Fact::stamp);
    return found;
}

Values textsOf(const Facts& facts)
{
    Values texts;
    for (const auto& [key, fact] : facts.asKeyValueRange())
        texts[key] = QString::number(fact.stamp) + (fact.value.isEmpty() ? "" : ' ' + fact.value);
    return texts;
}

Facts factsFrom(const Values& texts)
{
    Facts facts;
    for (const auto& [key, text] : texts.asKeyValueRange()) {
        const QStringView stamp = QStringView(text).left(text.indexOf(u' '));
        facts[key] = {std::min(stamp.toLongLong(), Fact::forGood), text.mid(stamp.size() + 1)};
    }
    return facts;
}

QString uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString nameFrom(const QString& text, int digits)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits);
}

} // namespace lastpick
