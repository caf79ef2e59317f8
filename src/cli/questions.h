#pragma once

#include "cli/console.h"
#include "nim/setup.h"

namespace lastpick {

/// What `play` asks before and after a game. Each question is repeated until its answer can be
/// used, and has no answer if the input ends or the person stops first.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    /// Asks its questions on that console.
    explicit Questions(Console& console) : m_console(console) {}

    /// One line in answer to a prompt; nothing at the end of input, or after "q".
    [[nodiscard]] std::optional<QString> ask(const QString& prompt);
    /// Asks for the game and its sizes, and for whatever the flags have left open.
    [[nodiscard]] std::optional<Setup> askSetup(const CommonOptions& options);
    /// Whether the person wants another game.
    [[nodiscard]] bool wantsAnotherGame();

private:
    /// One line of a numbered menu.
    template <typename Enum>
    struct Option {
        Enum value{};
        QString name;
        QString summary;
    };

    /// Describes the games, and asks for one.
    std::optional<GameKind> askGame();
    /// Asks for a game's sizes. House rules may follow them, as in a code.
    std::optional<Position> askStart(GameKind kind);
    /// Goes on row by row, after a first answer that was one number.
    std::optional<Position> askOtherRows(Position start, int firstRow);
    /// What is said to a number that is not one of these.
    static QString outOfRange(Range numbers);
    /// A question for a size, with its limits and the answer that an empty line gives.
    static QString sizePrompt(const QString& question, Range sizes, const QString& usual);
    /// Describes the levels, and asks for one.
    std::optional<Level> askLevel();
    /// Asks who moves first.
    std::optional<Side> askFirst();
    /// Shows a menu, and takes a number, a name, a key or, for the usual choice, an empty line.
    template <typename Enum>
    std::optional<Enum> choose(const QString& question, const QList<Option<Enum>>& options,
                               Enum usual);

    Console& m_console;
};

} // namespace lastpick
