#include "lab/lab_book.h"

#include "lab/spell_line.h"
#include "learn/lesson.h"
#include "nim/game_spec.h"
#include "text/codes.h"
#include "text/keys.h"

namespace lastpick {

template <>
inline constexpr auto enumKeys<Opener> =
    std::array{std::pair{Opener::Apprentice, "apprentice"}, std::pair{Opener::Trainer, "trainer"}};

template <>
inline constexpr auto enumKeys<Standing> =
    std::array{std::pair{Standing::Win, "win"}, std::pair{Standing::Trap, "trap"}};

namespace {

/// The start of the keys for some rules, such as "chart-134-misere/".
QString labSection(const QString& part, const Rules& rules)
{
    return part + u'-' + rulesKey(rules) + u'/';
}

/// The start with one pile that a code stands for, if it does.
std::optional<Position> pileFrom(const QString& code)
{
    const Expected<Position> start = PositionCode::read(code);
    return start && !specOf(start->rules.kind).hasRows() ? std::optional(*start) : std::nullopt;
}

} // namespace

Rules LabBook::chartRules() const
{
    return pileFrom(m_folder.value("choices/chart"))
        .value_or(sticks(1, goodTakeSets().front()))
        .rules;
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
    m_folder.takeBack(labSection("chart", rules));
}

Drill LabBook::drill() const
{
    const std::optional<Position> start = pileFrom(m_folder.value("choices/drill"));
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
    m_folder.takeBack(labSection("apprentice", rules));
}

} // namespace lastpick
