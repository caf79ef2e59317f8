#pragma once

#include "nim/setup.h"

#include <QCoreApplication>
#include <QString>

namespace lastpick {

/// A message in two parts: large letters, and a smaller line below.
struct Message {
    QString headline; ///< The one thing to take in, in about twelve words.
    QString line;     ///< The reason, or whatever else is worth knowing.
};

/// What is said of a robot.
struct RobotWords {
    QString name;
    QString motto;   ///< How it plays, in the few words that fit its card.
    QString summary; ///< How it plays, as a sentence.
};

/// The names of things, and the rules in force, built from the rules themselves.
class RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)

public:
    /// A game's name, such as "Matchsticks".
    [[nodiscard]] static QString gameName(GameKind kind);
    /// One sentence on what a game is.
    [[nodiscard]] static QString gameSummary(GameKind kind);
    /// The words for the robot of a level.
    [[nodiscard]] static RobotWords robot(Level level);
    /// The name of the robot of a level.
    [[nodiscard]] static QString levelName(Level level) { return robot(level).name; }
    /// A level's title, or "A friend".
    [[nodiscard]] static QString opponentName(const Mover& opponent);
    /// What a label calls a player.
    [[nodiscard]] static QString actorName(Actor actor);
    /// What a turn may take, and what the last piece does.
    [[nodiscard]] static QString rules(const Rules& rules);
    /// Who wins, without what a turn may take.
    [[nodiscard]] static QString winRule(const Rules& rules);
    /// A share from 0 to 100 as the locale writes it, or a dash if there is none.
    [[nodiscard]] static QString percentage(std::optional<double> share);

    /// Items as a list in words, such as "4, 2 and 1".
    [[nodiscard]] static QString list(const QStringList& items);
    /// Two or more words to choose from, such as "en, de or fr".
    [[nodiscard]] static QString oneOf(QStringList words);
};

/// Numbers as text, ready to be joined.
[[nodiscard]] QStringList numerals(const std::vector<int>& numbers);
/// A position as briefly as it can be told: "21" or "3-5-7".
[[nodiscard]] QString sizesOf(const Position& position);
/// Whole sentences in a row, with the spacing of the current language. Empty ones are left out.
[[nodiscard]] QString paragraph(const QStringList& sentences);

/// A player's name. Someone without one is called by their role, such as "Player 1".
[[nodiscard]] QString shownName(const QString& name, Actor actor = Actor::PlayerOne);

} // namespace lastpick
