#include "school/near_name.h"

#include "store/player_name.h"

#include <numeric>

namespace lastpick {
namespace {

/// "Olly" is this like "Olive".
constexpr double leastLikeness = 0.4;

/// How many letters must be added, dropped or changed to make one word of another.
qsizetype editDistance(const QString& word, const QString& other)
{
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : word) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 0; index < other.size(); ++index) {
            const qsizetype changed = diagonal + (letter == other[index] ? 0 : 1);
            diagonal = row[index + 1];
            row[index + 1] = std::min({changed, diagonal + 1, row[index] + 1});
        }
    }
    return row.back();
}

/// How alike two words are, from 0 to 1. Words that begin differently must be nearly the same.
double likeness(const QString& word, const QString& other)
{
    const qsizetype distance = editDistance(word, other);
    if (word.front() != other.front() && distance > 1)
        return 0;
    const auto length = static_cast<double>(std::max(word.size(), other.size()));
    return std::max(1 - static_cast<double>(distance) / length, other.startsWith(word) ? 0.7 : 0);
}

/// How well the words of a typed name are found in a pupil's, from 0 to 1.
double nameLikeness(const QString& typed, const QString& name)
{
    const QStringList words = PlayerName::searchForm(typed).split(u' ', Qt::SkipEmptyParts);
    double sum = 0;
    for (const QString& word : words) {
        double best = 0;
        for (const QString& other : PlayerName::searchForm(name).split(u' ', Qt::SkipEmptyParts))
            best = std::max(best, likeness(word, other));
        sum += best;
    }
    return words.isEmpty() ? 0 : sum / static_cast<double>(words.size());
}

} // namespace

std::optional<PlayerInfo> nearestPupil(const QString& name, const QList<PlayerInfo>& pupils)
{
    std::optional<PlayerInfo> nearest;
    double best = leastLikeness - 0.01;
    for (const PlayerInfo& pupil : pupils) {
        const double found = nameLikeness(name, pupil.name);
        if (found >= best)
            nearest = found > best ? std::optional(pupil) : std::nullopt;
        best = std::max(best, found);
    }
    return nearest;
}

} // namespace lastpick
