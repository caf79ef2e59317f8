#include "app/storage/lab_book.h"

#include "app/formats/keys.h"
#include "app/formats/position_code.h"
#include "app/formats/result_line.h"
#include "app/wording/rules_text.h"
#include "core/game_spec.h"

namespace lastpick {

template <>
inline constexpr auto keyTable<Opener> =
    std::array{std::pair{Opener::Apprentice, "apprentice"}, std::pair{Opener::Trainer, "trainer"}};

template <>
inline constexpr auto keyTable<Standing> =
    std::array{std::pair{Standing::Win, "win"}, std::pair{Standing::Trap, "trap"}};

namespace {

/// The start of the keys for some rules, such as "chart-134-misere/".
QString labSection(const QString& part, const Rules& rules)
{
    return part + u'-' + numerals(rules.takes.amounts()).join(QString())
           + (rules.lastPiece == LastPiece::Loses ? "-misere/" : "/");
}

/// Adds a spell of training, such as "2 1 WLW 3:1". Only a losing move can have been thrown away,
/// so any other stays in its cup.
void addSpell(Experience& experience, const QString& spell, const Rules& rules)
{
    const QStringList words = spell.split(u' ');
    experience.won = sumOfCounts(experience.won, countFrom(words.value(0)));
    experience.lost = sumOfCounts(experience.lost, countFrom(words.value(1)));
    for (const QChar letter : words.value(2))
        experience.recent.push_back(letter.toUpper() == u'W' ? Outcome::Won : Outcome::Lost);
    for (const QString& text : words.mid(3)) {
        const Token token{text.section(u':', 0, 0).toInt(), text.section(u':', 1).toInt()};
        const Position pile{rules, {token.pile}};
        if (limits::apprenticeSticks.contains(token.pile) && !pile.check({0, token.take})
            && judge(pile, {0, token.take}) != Verdict::Kept)
            experience.thrownAway.insert(token);
    }
}

/// The value that stores a spell of training.
QString spellLine(const Experience& spell)
{
    QStringList words{QString::number(spell.won), QString::number(spell.lost), {}};
    for (const Outcome outcome : spell.recent)
        words.last() += outcome == Outcome::Won ? u'W' : u'L';
    for (const Token token : spell.thrownAway)
        words << QStringLiteral("%1:%2").arg(token.pile).arg(token.take);
    return words.join(u' ');
}

} // namespace

Rules LabBook::chartRules() const
{
    return pileAt("choices/chart").value_or(sticks(1, goodTakeSets().front())).rules;
}

void LabBook::setChartRules(const Rules& rules)
{
    m_folder.set({{"choices/chart", PositionCode::write({rules, {lastChartedPile(rules)}})}});
}

Marks LabBook::marks(const Rules& rules) const
{
    const QString section = labSection("chart", rules);
    Marks marks;
    for (int pile = lastChartedPile(rules); pile >= 0; --pile) {
        const QString word = m_folder.value(section + QString::number(pile));
        if (const std::optional<Standing> mark = fromKey<Standing>(word))
            marks[pile] = *mark;
    }
    return marks;
}

void LabBook::mark(const Rules& rules, int pile, std::optional<Standing> standing)
{
    const QString key = labSection("chart", rules) + QString::number(pile);
    m_folder.set({{key, standing ? keyOf(*standing) : QString()}});
}

void LabBook::clearMarks(const Rules& rules)
{
    removeSection(labSection("chart", rules));
}

Drill LabBook::drill() const
{
    const std::optional<Position> start = pileAt("choices/drill");
    const std::optional<Opener> opener = fromKey<Opener>(m_folder.value("choices/opener"));
    if (!start || !opener || !limits::apprenticeSticks.contains(start->piecesLeft()))
        return {};
    return {*start, *opener};
}

void LabBook::setDrill(const Drill& drill)
{
    m_folder.set({{"choices/drill", PositionCode::write(drill.start)},
                  {"choices/opener", keyOf(drill.opener)}});
}

Experience LabBook::experience(const Rules& rules) const
{
    Experience experience;
    for (const NamedFact& spell : factsUnder(m_folder.facts(), labSection("apprentice", rules)))
        addSpell(experience, spell.value, rules);
    std::vector<Outcome>& recent = experience.recent;
    if (recent.size() > Experience::recentLimit)
        recent.erase(recent.begin(), recent.end() - Experience::recentLimit);
    return experience;
}

void LabBook::record(const Rules& rules, const std::vector<Bout>& bouts)
{
    Experience spell;
    for (const Bout& bout : bouts)
        spell.add(bout);
    m_folder.set({{labSection("apprentice", rules) + uniqueName(), spellLine(spell)}});
}

void LabBook::forget(const Rules& rules)
{
    removeSection(labSection("apprentice", rules));
}

std::optional<Position> LabBook::pileAt(const QString& key) const
{
    const Expected<Position> start = PositionCode::read(m_folder.value(key));
    if (!start || specOf(start->rules.kind).hasRows())
        return std::nullopt;
    return *start;
}

void LabBook::removeSection(const QString& section)
{
    QMap<QString, QString> emptied;
    for (const NamedFact& fact : factsUnder(m_folder.facts(), section))
        emptied.insert(section + fact.name, {});
    m_folder.set(emptied);
}

} // namespace lastpick
