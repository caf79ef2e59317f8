#pragma once

#include "learn/lesson.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace lastpick {

/// Whether pupils may have a chart's answers shown.
enum class Reveal { On, Off };

/// The work that a teacher sets, and its form in a .lastpick file.
class SetWork {
    Q_DECLARE_TR_FUNCTIONS(SetWork)

public:
    static constexpr QLatin1String fileKind{"set-work"};
    static constexpr int titleLimit = 80;
    static constexpr int taskLimit = 40;

    QString title;
    QList<Lesson> tasks;
    Reveal reveal = Reveal::On;
    QString className; ///< By which a hand-in finds its class. Empty for none.

    /// Work with a title and items as they were typed. An item that is repeated counts once.
    [[nodiscard]] static Expected<SetWork> make(const QString& title, const QStringList& items,
                                                Reveal reveal, const QString& className = {});
    /// Reads what toJson() wrote, or a person after it.
    [[nodiscard]] static Expected<SetWork> fromJson(const QJsonObject& json);
    /// Reads an item: a lesson's id, a position code, or "lab" and some rules.
    [[nodiscard]] static Expected<Lesson> readItem(const QString& typed);
    /// The item that stands for a task. It is the same in every language.
    [[nodiscard]] static QString itemOf(const Lesson& task);

    /// What stands for this title and these tasks, in every class and on every computer.
    [[nodiscard]] QString id() const;
    /// The content of its file.
    [[nodiscard]] QJsonObject toJson() const;
    /// Writes that file, or says why it could not.
    [[nodiscard]] std::optional<Failure> save(const QString& path) const;
    /// The rules on which the Lab opens: its first chart's, or else its first position's own takes.
    [[nodiscard]] std::optional<Rules> labRules() const;

    bool operator==(const SetWork&) const = default;

private:
    /// The title as it is kept: on one line, and without control characters.
    static Expected<QString> readTitle(const QString& typed);
    /// Reads what follows "lab", in its bareForm(): takes, a code, or one of the more games.
    static Expected<Lesson> readChart(QString text);
    /// The refusal of a word that is no lesson's id, with those that are.
    static Failure noSuchLesson();
};

} // namespace lastpick
