#include "school/class_table.h"

#include "learn/lesson.h"

#include <utility>

namespace lastpick {

ClassTable ClassTable::of(Session& session)
{
    session.waitForEveryone();
    const QList<Lesson> subjects = lessonsOutsideLab(session.workBoard().work());
    QList<PupilReport> pupils;
    for (const PlayerInfo& player : session.roster().list())
        pupils << PupilReport::of(session, player, subjects);
    return {session, pupils};
}

ClassTable::ClassTable(Session& session, QList<PupilReport> pupils)
    : m_session(session), m_pupils(std::move(pupils))
{}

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

CsvRow ClassTable::totalsOf(const PupilReport& pupil) const
{
    if (pupil.reading != Trouble::None)
        return {pupil.player.name, unreadableText(), QString(), QString(), QString()};
    const PlayerFigures figures = m_session.figuresOf(pupil.player.id);
    const Tally total = figures.scores.tally({});
    const LessonSummary lessons = summaryOf(figures.doneKeys);
    return {pupil.player.name, total.played(), total.wonWithoutHelp, lessons.passed,
            static_cast<int>(lessons.challengesWon.size())};
}

QByteArray ClassTable::csv(QChar separator) const
{
    const QList<Lesson> subjects =
        lessonsOutsideLab(m_session.workBoard().work()) + labSubjectsOf(m_pupils);
    QStringList titles = headings() << tr("Last seen");
    for (const Lesson& subject : subjects)
        titles << subject.fullTitle();
    std::vector<CsvRow> rows{CsvRow(titles.begin(), titles.end())};
    for (const PupilReport& pupil : m_pupils) {
        CsvRow& row = rows.emplace_back(totalsOf(pupil));
        if (pupil.reading == Trouble::None) {
            row.emplace_back(pupil.seen ? pupil.seen->toLocalTime().toString(u"yyyy-MM-dd HH:mm")
                                        : QString());
            for (const Lesson& subject : subjects)
                row.emplace_back(pupil.on(subject).summary());
        }
        row.resize(titles.size());
    }
    return toCsv(rows, separator);
}

} // namespace lastpick
