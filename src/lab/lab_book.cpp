#include "lab/lab_book.h"

#include "nim/game_spec.h"
#include "store/result_line.h"
#include "text/codes.h"
#include "text/keys.h"
#include "text/rules_text.h"

namespace lastpick {

template <>
inline constexpr auto enumKeys<Opener> =
    std::array{std::pair{Opener::Apprentice, "apprentice"}, std::pair{Opener::Trainer, "trainer"}};

namespace {

/// The key of a cell's mark, such as "chart-134/7" or "steps/kayles-secret-3".
Key markKey(const Position& cell)
{
    const QString sizes = numerals(cell.sortedHeaps()).join(u'-');
    return hasOneChart(cell.rules.kind) ? keys::steps(keyOf(cell.rules.kind) + "-secret-" + sizes)
                                        : keys::chart(rulesKey(cell.rules), sizes);
}

/// The stored word for a mark on a chart of some game.
QString markWord(GameKind kind, Worth worth)
{
    if (specOf(kind).chart.worthOf != nullptr)
        return QString::number(worth + 1);
    if (hasOneChart(kind))
        return worth == trapWorth ? "2" : "1";
    return worth == trapWorth ? "trap" : "win";
}

/// Some games of training as one line, such as "2 1 WLW 3:1": the wins, the losses, their order,
/// and the tokens that were thrown away.
QString trainingRecord(const Experience& training)
{
    QStringList words{QString::number(training.won), QString::number(training.lost), {}};
    for (const Outcome outcome : training.recent)
        words.last() += outcome == Outcome::Won ? u'W' : u'L';
    for (const Token token : training.thrownAway)
        words << QStringLiteral("%1:%2").arg(token.pile).arg(token.take);
    return words.join(u' ');
}

/// Adds the games of a trainingRecord(). What makes no sense under the rules is left out.
void addTraining(Experience& experience, const QString& record, const Rules& rules)
{
    const QStringList words = record.split(u' ');
    experience.won = sumOfCounts(experience.won, countFrom(words.value(0)));
    experience.lost = sumOfCounts(experience.lost, countFrom(words.value(1)));
    for (const QChar letter : words.value(2))
        experience.recent.push_back(letter.toUpper() == u'W' ? Outcome::Won : Outcome::Lost);
    // Only a losing move can have been thrown away, so any other stays in its cup.
    for (const QString& text : words.mid(3)) {
        const Token token{text.section(u':', 0, 0).toInt(), text.section(u':', 1).toInt()};
        const Position pile{rules, {token.pile}};
        if (limits::apprenticeSticks.contains(token.pile) && !pile.errorIn({0, token.take})
            && judge(pile, {0, token.take}) != Verdict::Kept)
            experience.thrownAway.insert(token);
    }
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
    return pileFrom(m_work.value(keys::choices("chart")))
        .value_or(sticks(1, goodTakeSets().front()))
        .rules;
}

void LabBook::setChartRules(const Rules& rules)
{
    setSetup(storedSetup().start.rules == rules ? storedSetup() : firstSetupFor(rules));
}

Chart LabBook::chart(const Rules& rules) const
{
    Chart chart(rules);
    QStringList words;
    for (Worth worth = trapWorth; chart.worths().contains(worth); ++worth)
        words << markWord(rules.kind, worth);
    for (const Position& cell : chart.cells()) {
        if (const qsizetype worth = words.indexOf(m_work.value(markKey(cell))); worth >= 0)
            chart.mark(cell, static_cast<Worth>(worth));
    }
    return chart;
}

void LabBook::mark(const Position& cell, Worth worth)
{
    m_work.set(markKey(cell), markWord(cell.rules.kind, worth));
}

void LabBook::clearMarks(const Rules& rules)
{
    Edits blanks;
    for (const Chart blank(rules); const Position& cell : blank.cells()) {
        if (!m_work.value(markKey(cell)).isEmpty())
            blanks.append({markKey(cell), {}});
    }
    m_work.set(blanks);
}

TrainingSetup LabBook::storedSetup() const
{
    const std::optional<Position> start = pileFrom(m_work.value(keys::choices("drill")));
    const std::optional<Opener> opener = fromKey<Opener>(m_work.value(keys::choices("opener")));
    if (!start || !opener || !limits::apprenticeSticks.contains(start->piecesLeft()))
        return {};
    return {*start, *opener};
}

TrainingSetup LabBook::setup() const
{
    const Rules rules = storedSetup().start.rules;
    return rules == chartRules() || !experience(rules).recent.empty() ? storedSetup()
                                                                      : firstSetupFor(chartRules());
}

void LabBook::setSetup(const TrainingSetup& setup)
{
    const QString code = PositionCode::write(setup.start);
    m_work.set({{keys::choices("chart"), code},
                {keys::choices("drill"), code},
                {keys::choices("opener"), keyOf(setup.opener)}});
}

Experience LabBook::experience(const Rules& rules) const
{
    Experience experience;
    for (const NamedFact& training : m_work.under(keys::apprentice(rulesKey(rules))))
        addTraining(experience, training.value, rules);
    std::vector<Outcome>& recent = experience.recent;
    if (recent.size() > Experience::recentLimit)
        recent.erase(recent.begin(), recent.end() - Experience::recentLimit);
    return experience;
}

void LabBook::record(const Rules& rules, const std::vector<TrainingGame>& games)
{
    Experience training;
    for (const TrainingGame& game : games)
        training.add(game);
    m_work.set(keys::apprentice(rulesKey(rules), randomId()), trainingRecord(training));
}

void LabBook::forget(const Rules& rules)
{
    m_work.remove(keys::apprentice(rulesKey(rules)));
}

} // namespace lastpick
