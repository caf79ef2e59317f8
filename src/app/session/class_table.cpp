#include "app/session/class_table.h"

#include "core/coach/lesson.h"

namespace lastpick {

ClassTable ClassTable::of(Session& session)
{
    ClassTable table;
    session.waitForEveryone();
    for (const PlayerInfo& player : session.roster().list())
        table.rows.push_back(rowOf(player, session.figuresOf(player.id)));
    return table;
}

CsvRow ClassTable::rowOf(const PlayerInfo& player, const PlayerFigures& figures)
{
    if (figures.reading != Trouble::None)
        return {player.name, unreadableText(), QString(), QString(), QString()};
    const Tally total = figures.scores.tally({});
    const LessonSummary lessons = summaryOf(figures.doneKeys);
    return {player.name, total.played(), total.wonWithoutHelp, lessons.passed,
            static_cast<int>(lessons.challengesWon.size())};
}

QString ClassTable::unreadableText()
{
    //: In place of a player's figures. Keep it short.
    return tr("Cannot be read");
}

QStringList ClassTable::headings()
{
    //: A column of the class table. Use Spieler, Joueur, Jugador or 玩家: a class list is known
    //: as ours by that word.
    const QString player = tr("Player");
    return {player, tr("Games"), tr("Wins without help"), tr("Lessons passed"),
            tr("Challenges won")};
}

QByteArray ClassTable::csv(QChar separator) const
{
    const QStringList titles = headings();
    std::vector<CsvRow> all{CsvRow(titles.begin(), titles.end())};
    all.insert(all.end(), rows.begin(), rows.end());
    return toCsv(all, separator);
}

} // namespace lastpick
