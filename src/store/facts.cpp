#include "store/facts.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

namespace lastpick {
namespace {

/// Whether a fact replaces another that has the same key.
bool outranks(const Fact& fact, const Fact& other)
{
    return std::tie(fact.stamp, fact.value) > std::tie(other.stamp, other.value);
}

} // namespace

void merge(Facts& facts, const Facts& others)
{
    // Maps that share their data compare at no cost, so a sync that finds nothing new is cheap.
    if (facts.isEmpty() || facts == others) {
        facts = others;
        return;
    }
    for (const auto& [path, other] : others.asKeyValueRange()) {
        if (outranks(other, facts.value(path)))
            facts.insert(path, other);
    }
}

void mergeWork(Facts& facts, const Facts& others)
{
    for (const auto& [path, other] : others.asKeyValueRange()) {
        const Fact ours = facts.value(path);
        const bool isDisputed =
            ours.value != other.value && sectionOf(path).lifetime == Lifetime::Permanent;
        if (isDisputed ? ours.value.isEmpty() : outranks(other, ours))
            facts.insert(path, other);
    }
}

bool holdsAll(const Facts& facts, const Facts& others)
{
    Facts all = facts;
    merge(all, others);
    return all == facts;
}

Facts stamped(const Edits& edits, const Facts& known, qint64 time)
{
    qint64 stamp = time;
    for (const Fact& fact : known) {
        if (fact.stamp < Fact::maxStamp)
            stamp = std::max(stamp, fact.stamp + 1);
    }
    Facts facts;
    for (const auto& [key, value] : edits)
        facts.insert(key.path, {stamp, value});
    return facts;
}

QString valueOf(const Facts& facts, const Key& key)
{
    return facts.value(key.path).value;
}

QList<NamedFact> factsUnder(const Facts& facts, const Key& group)
{
    const QString prefix = group.path == group.section.prefix ? group.path : group.path + u'/';
    QList<NamedFact> found;
    for (auto fact = facts.lowerBound(prefix); fact != facts.end() && fact.key().startsWith(prefix);
         ++fact) {
        if (!fact->value.isEmpty())
            found.append({*fact, fact.key().mid(prefix.size())});
    }
    std::ranges::stable_sort(found, {}, &Fact::stamp);
    return found;
}

Section sectionOf(const QString& path)
{
    for (const Section& section : keys::ofWorkLog) {
        if (path.startsWith(section.prefix))
            return section;
    }
    return {};
}

Values textsOf(const Facts& facts)
{
    Values texts;
    for (const auto& [path, fact] : facts.asKeyValueRange())
        texts[path] = QString::number(fact.stamp) + (fact.value.isEmpty() ? "" : ' ' + fact.value);
    return texts;
}

Facts factsFrom(const Values& texts)
{
    Facts facts;
    for (const auto& [path, text] : texts.asKeyValueRange()) {
        const QStringView stamp = QStringView(text).left(text.indexOf(u' '));
        facts[path] = {std::min(stamp.toLongLong(), Fact::maxStamp), text.mid(stamp.size() + 1)};
    }
    return facts;
}

QString checksumOf(const Values& values)
{
    QString lines;
    for (const auto& [key, value] : values.asKeyValueRange())
        lines.append(key).append(u'=').append(value).append(u'\n');
    return hashId(lines, 64);
}

QString randomId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString hashId(const QString& text, int digits)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits);
}

bool isId(QStringView text)
{
    const auto isDigit = [](QChar digit) {
        return (digit >= u'0' && digit <= u'9') || (digit >= u'a' && digit <= u'f');
    };
    return (text.size() == 16 || text.size() == 32) && std::ranges::all_of(text, isDigit);
}

QString idIn(const QString& fileName)
{
    static const QRegularExpression id("[0-9a-f]{32}|[0-9a-f]{16}");
    return id.match(fileName).captured();
}

} // namespace lastpick
