// lastpick-pupils: sends simulated pupils through the real rounds. docs/learn.md has the method.

#include "pupil.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <iostream>

using namespace lastpick;
using namespace Qt::StringLiterals;

namespace {

/// A share that was summed up in steps, without the last digits' noise.
double rounded(double share)
{
    return std::round(share * 1e6) / 1e6;
}

/// One pupil's figures for a lesson or a course. What does not apply is null.
QJsonObject rowOf(const Pupil& pupil, const std::vector<Lesson>& lessons, int runs)
{
    const Figures figures = simulate(pupil, lessons, runs);
    const bool hasRule = canBeNamed(pupil, lessons.front());
    return {{u"pupil"_s, pupil.name},
            {u"passed"_s, figures.passed},
            {u"answers"_s, figures.passed > 0 ? figures.choices : QJsonValue()},
            {u"stuck_in_10"_s, rounded(figures.stuckSoon)},
            {u"rule_in_10"_s, hasRule ? rounded(figures.ruleSoon) : QJsonValue()},
            {u"stuck"_s, rounded(figures.stuck)},
            {u"believes"_s, rounded(figures.believes)}};
}

/// Every pupil in every lesson, the pairs that are left out, and whole courses for one who knows.
QJsonObject report(int runs)
{
    QJsonArray rows;
    QJsonArray leftOut;
    for (const Pupil& pupil : allPupils()) {
        for (const Lesson& lesson : allLessons()) {
            const bool isLeftOut = isRightRule(pupil, lesson);
            QJsonObject row =
                isLeftOut ? QJsonObject{{u"pupil"_s, pupil.name}} : rowOf(pupil, {lesson}, runs);
            row.insert(u"lesson"_s, QString::fromStdString(lesson.key));
            (isLeftOut ? leftOut : rows).append(row);
        }
    }
    QJsonArray courses;
    for (const GameKind kind : gameKinds) {
        QJsonObject row = rowOf(allPupils().back(), courseOf(kind), runs);
        row.insert(u"course"_s, keyOf(kind));
        courses.append(row);
    }
    return {{u"runs"_s, runs},
            {u"simulated"_s, true},
            {u"rows"_s, rows},
            {u"left_out"_s, leftOut},
            {u"courses"_s, courses}};
}

/// Rows of figures as the lines of a table.
QString tableOf(const QJsonArray& rows, const QString& subject)
{
    const QStringList columns{u"pupil"_s,       subject,         u"passed"_s, u"answers"_s,
                              u"stuck_in_10"_s, u"rule_in_10"_s, u"stuck"_s,  u"believes"_s};
    QString text;
    for (const QString& column : columns)
        text += column.leftJustified(column == subject ? 18 : 14);
    for (const auto& row : rows) {
        text = text.trimmed() + u'\n';
        for (const QString& column : columns) {
            const QVariant cell = row.toObject().value(column).toVariant();
            text += (cell.isNull() ? u"-"_s : cell.toString())
                        .leftJustified(column == subject ? 18 : 14);
        }
    }
    return text.trimmed() + u"\n\n"_s;
}

} // namespace

/// Prints the figures as tables, or as JSON.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Sends simulated pupils through the lessons."_s);
    parser.addHelpOption();
    parser.addOptions(
        {{u"json"_s, u"Print JSON."_s}, {u"runs"_s, u"Seeds for each row."_s, u"N"_s, u"1000"_s}});
    parser.process(application);
    const int runs = parser.value(u"runs"_s).toInt();
    if (runs < 1) {
        std::cerr << "--runs needs a whole number from 1 up.\n";
        return 2;
    }
    const QJsonObject figures = report(runs);
    const QString tables = u"Simulated pupils, %1 runs each.\n\n"_s.arg(runs)
                           + tableOf(figures[u"rows"].toArray(), u"lesson"_s)
                           + tableOf(figures[u"courses"].toArray(), u"course"_s)
                           + u"Left out, because there the habit is the right rule:\n"_s
                           + tableOf(figures[u"left_out"].toArray(), u"lesson"_s);
    std::cout << (parser.isSet(u"json"_s) ? QJsonDocument(figures).toJson() : tables.toUtf8())
                     .toStdString();
    return 0;
}
