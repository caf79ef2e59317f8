#include "school/set_work.h"

#include "lab/chart.h"
#include "nim/game_spec.h"
#include "store/facts.h"
#include "store/game_file.h"
#include "store/player_name.h"
#include "store/text_file.h"
#include "text/codes.h"
#include "text/keys.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace lastpick {
namespace {

/// Whether the Lab can chart some rules.
bool suitsTheLab(const Rules& rules)
{
    return specOf(rules.kind).takes == Takes::Chosen;
}

} // namespace

Expected<SetWork> SetWork::make(const QString& title, const QStringList& items, Reveal reveal,
                                const QString& className)
{
    const Expected<QString> cleanTitle = readTitle(title);
    if (!cleanTitle)
        return cleanTitle.failure();
    if (items.isEmpty() || items.size() > taskLimit)
        return Failure{[] { return tr("Set work needs 1 to %1 items.").arg(taskLimit); }};
    const Expected<QString> cleanClass =
        className.isEmpty() ? className : PlayerName::read(className);
    if (!cleanClass)
        return cleanClass.failure();
    SetWork work{.title = *cleanTitle, .reveal = reveal, .className = *cleanClass};
    for (const QString& item : items) {
        const Expected<Lesson> task = readItem(item);
        if (!task) {
            return Failure{[item = excerpt(item), reason = task.failure().message] {
                return tr("“%1” cannot be set. %2").arg(item, reason());
            }};
        }
        if (!work.tasks.contains(*task))
            work.tasks << *task;
    }
    return work;
}

Expected<SetWork> SetWork::fromJson(const QJsonObject& json)
{
    const QJsonValue reveal = json["reveal"];
    if (!reveal.isBool() && !reveal.isUndefined() && !reveal.isNull())
        return Failure{[] { return tr("\"reveal\" must be true or false, without quotes."); }};
    return make(json["title"].toVariant().toString(), json["items"].toVariant().toStringList(),
                reveal.toBool(true) ? Reveal::On : Reveal::Off,
                json["class"].toVariant().toString());
}

Expected<Lesson> SetWork::readItem(const QString& typed)
{
    static const QRegularExpression lab("^lab(?![a-z])[ :]*");
    static const QRegularExpression noNumber("^\\D+$");
    const QString text = typed.size() > typedTextLimit ? QString() : bareForm(typed);
    if (const std::optional<Lesson> lesson = findLesson(text.toStdString()))
        return *lesson;
    if (text.contains(lab))
        return readChart(QString(text).remove(lab));
    const Expected<Position> start = PositionCode::read(typed);
    if (start)
        return Lesson::singleGame(*start);
    return text.contains(noNumber) ? noSuchLesson() : start.failure();
}

QString SetWork::itemOf(const Lesson& task)
{
    const Rules& rules = task.position.rules;
    if (task.type == Lesson::Type::SingleGame)
        return PositionCode::write(task.position);
    if (task.type != Lesson::Type::Chart)
        return QString::fromStdString(task.key);
    if (!suitsTheLab(rules))
        return "lab " + keyOf(rules.kind);
    return "lab " + numerals(rules.takes.amounts()).join(u',')
           + (rules.lastPiece == LastPiece::Loses ? " misere" : "");
}

QString SetWork::id() const
{
    QStringList lines{title};
    for (const Lesson& task : tasks)
        lines << itemOf(task);
    return hashId(lines.join(u'\n'));
}

QJsonObject SetWork::toJson() const
{
    QJsonArray items;
    for (const Lesson& task : tasks)
        items << itemOf(task);
    QJsonObject json{{"format", GameFile::formatVersion},
                     {"kind", fileKind},
                     {"title", title},
                     {"items", items},
                     {"reveal", reveal == Reveal::On}};
    if (!className.isEmpty())
        json.insert("class", className);
    return json;
}

std::optional<Failure> SetWork::save(const QString& path) const
{
    return TextFile::write(path, QJsonDocument(toJson()).toJson());
}

std::optional<Rules> SetWork::labRules() const
{
    std::optional<Rules> ofPosition;
    for (const Lesson& task : tasks) {
        const Rules& rules = task.position.rules;
        if (!suitsTheLab(rules))
            continue;
        if (task.type == Lesson::Type::Chart)
            return rules;
        if (!ofPosition && rules != classicStart(rules.kind).rules)
            ofPosition = rules;
    }
    return ofPosition;
}

Expected<QString> SetWork::readTitle(const QString& typed)
{
    static const QRegularExpression control("\\p{Cc}");
    const QString title = typed.simplified().remove(control).simplified();
    if (title.isEmpty() || title.toUcs4().size() > titleLimit)
        return Failure{
            [] { return tr("Set work needs a title of 1 to %1 characters.").arg(titleLimit); }};
    if (!title.isValidUtf16() || title.contains(QChar::ReplacementCharacter))
        return Failure{[] { return tr("The title has lost a letter. Save the file as UTF-8."); }};
    return title.normalized(QString::NormalizationForm_C);
}

Expected<Lesson> SetWork::readChart(QString text)
{
    static const QRegularExpression takesAlone(R"(^(?:take ?)?(?=\{? ?\d)(?!.*stick))");
    const std::optional<GameKind> game = fromKey<GameKind>(text);
    const Expected<Position> start =
        game ? classicStart(*game)
             : PositionCode::read(text.replace(takesAlone, "sticks 100 take "));
    const bool hasSecret = game && hasOneChart(*game);
    if (!start || !(hasSecret || suitsTheLab(start->rules))) {
        return Failure{[] {
            return tr(
                "A pattern needs two or more takes from 1 to 9, such as 1,3,4, or else wythoff or kayles.");
        }};
    }
    return Lesson::chart(start->rules);
}

Failure SetWork::noSuchLesson()
{
    QStringList keys;
    for (const Lesson& lesson : allLessons())
        keys << QString::fromStdString(lesson.key);
    return {[keys] {
        return tr("It is neither a whole code, such as “sticks 21”, nor one of the lessons: %1.")
            .arg(keys.join(", "));
    }};
}

} // namespace lastpick
