#pragma once

#include "nim/hint.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

namespace lastpick {

/// A sentence before translation. Calling it translates it, in the context "GameWords".
struct Phrase {
    const char* source = "";

    /// The words for that many pieces, with %1, %2 and %3 filled in where the sentence has them.
    [[nodiscard]] QString operator()(int count = -1, const QStringList& values = {}) const;
    /// The words for a move. %1 is the mover's name, %2 the move's first row, %3 its last, and %n
    /// what it takes from the first.
    [[nodiscard]] QString operator()(const Move& move, const QString& name = {}) const;
    /// The words with one number as %1.
    [[nodiscard]] QString with(int number) const { return (*this)(-1, {QString::number(number)}); }
    /// The words for a limit, with its least as %1 and its most as %2.
    [[nodiscard]] QString operator()(Range limit) const;
};

/// The sentences about one sort of move.
struct MoveWords {
    Phrase youTook;
    Phrase computerTook;
    Phrase namedTook;
    Phrase take;  ///< As an instruction.
    Phrase brief; ///< In an answer key.
};

/// Every sentence that names a row, with the row's number as %1 unless it says otherwise.
struct RowPhrases {
    Phrase label;      ///< Beside the row, on the screen and on paper.
    Phrase inTerminal; ///< Before the row, in the terminal.
    Phrase contents;   ///< %1 is a list such as "3, 5 and 7".
    Phrase askSize;
    Phrase lookAt; ///< In a hint.
    Phrase isEmpty;
    Phrase noSuchRow; ///< %1 is the number of rows.
};

/// The sentences of a game whose rows are simply called rows.
[[nodiscard]] RowPhrases ordinaryRows();

/// The sentences of a game that need no logic.
struct GamePhrases {
    QRegularExpression names;    ///< What a code may call the game, as a wordPattern().
    const char* character = "*"; ///< A piece in the terminal.
    Range usualSize;             ///< What the terminal's question for the start offers.

    Phrase name;
    Phrase summary;
    Phrase start;     ///< In the help: the usual start as %1, and usualSize as %2 and %3.
    Phrase forbidden; ///< In the help: what a turn may not do.
    Phrase lastWins;
    Phrase lastLoses;
    Phrase howToPick;
    Phrase piece;      ///< For screen readers: piece %1 of the %2 in row %3.
    Phrase onlyRow;    ///< A position that has only one row.
    Phrase sizes;      ///< In the setup: the heading of the rows' sizes.
    Phrase rowSize;    ///< In the setup: the size of row %2.
    Phrase rows;       ///< In the setup: how many rows there are, if that can be chosen.
    Phrase askSizes;   ///< The terminal's question for the start.
    Phrase askMove;    ///< The terminal's question on each turn.
    Phrase answerLine; ///< Below a puzzle on paper.
    Phrase chartTab;   ///< One word for the game's chart, if it has one.
    Phrase pattern;    ///< What the game's chart shows once it is full.
    Phrase worthsTask; ///< Above the game's chart on paper, if that asks for worths.

    RowPhrases rowWords = ordinaryRows();
    /// Short enough to stand by the pieces. %1 is the amount.
    Phrase youTookShort{QT_TRANSLATE_NOOP("GameWords", "You took %1")};
    /// Short enough to stand by the pieces. %1 is a name, and %2 the amount.
    Phrase namedTookShort{QT_TRANSLATE_NOOP("GameWords", "%1 took %2")};
    /// One step of the history. %1 is the amount, and %2 what is left.
    Phrase tookAndLeft{QT_TRANSLATE_NOOP("GameWords", "took %1, left %2")};

    Phrase nothingTaken;
    Phrase notEnough; ///< Row %2 has only %n.
    Phrase notAMove;
    Phrase wrongRowCount; ///< With the limit as %1 and %2.
    Phrase wrongRowSize;  ///< With the limit as %1 and %2.
    Phrase noPieces;      ///< The refusal of an empty start.
};

/// One game's sentences and codes. Each game derives from it in games/NAME/NAME_words.cpp, and
/// overrides what it needs. The defaults suit rows of pieces, and a game without a secret.
class GameWords : public GamePhrases {
    Q_DECLARE_TR_FUNCTIONS(GameWords)

public:
    /// A game with those phrases.
    explicit GameWords(GamePhrases phrases) : GamePhrases(std::move(phrases)) {}
    /// Games are used through this class.
    virtual ~GameWords() = default;

    /// Reads the rows from a code's plainForm(), in which "{" stands for the game's name and for
    /// "misere". Every start that is typed, pasted or set up passes here, so this is the place to
    /// refuse one that is impossible.
    [[nodiscard]] virtual Expected<std::vector<int>> readRows(const QString& text) const = 0;
    /// What follows the game's key in a code. By default, "3-5-7".
    [[nodiscard]] virtual QString writeRows(const Position& position) const;
    /// Reads a move from its bareForm(), if it looks like one. It may still be illegal. By default,
    /// "1:2" or "1 2".
    [[nodiscard]] virtual std::optional<Move> readMove(const QString& text) const;
    /// A move's code. By default, ROW:COUNT.
    [[nodiscard]] virtual QString writeMove(const Move& move) const;
    /// The pieces in the terminal. By default, a line for each row.
    [[nodiscard]] virtual QString drawing(const Position& position) const;

    /// The usual start and its limits, as a sentence.
    [[nodiscard]] QString describeStart(GameKind kind) const;
    /// What a turn may take.
    [[nodiscard]] virtual QString turnRule(const Rules& rules) const = 0;
    /// The sentences that suit a move.
    [[nodiscard]] virtual MoveWords wordsFor(const Move& move) const = 0;
    /// How much a move takes, in figures. By default, its count.
    [[nodiscard]] virtual QString amount(const Move& move) const;
    /// The pieces of a position that is not empty, as a sentence.
    [[nodiscard]] virtual QString describe(const Position& position) const;
    /// The label of a row, on the table and on paper.
    [[nodiscard]] virtual QString rowName(int index) const;
    /// Why a move is refused while the game goes on. One that is not allowed gets the turn's rule.
    [[nodiscard]] virtual QString refusal(MoveError error, const Position& position,
                                          const Move& move) const;

    /// The second step of a hint, which leads towards that move.
    [[nodiscard]] virtual QString whereToLook(const Position& position, const Move& move) const;
    /// Whether a position that is not empty is a trap, and how the secret shows it, in a dozen
    /// words.
    [[nodiscard]] virtual QString explain(const Position& position) const;
    /// How to read the secret's picture of a position, if that needs saying.
    [[nodiscard]] virtual QString legend(const Position& /*position*/) const { return {}; }
    /// Why the trap that a move has left holds, for a game that goes on for a while.
    [[nodiscard]] virtual QString whyTrapHolds(const Position& trap) const;
    /// The few words below a group of the secret. By default, its size.
    [[nodiscard]] virtual QString groupCaption(const Group& group, Picture picture) const;
};

/// The words of a game. games/all_words.cpp has the list.
[[nodiscard]] const GameWords& wordsOf(GameKind kind);

} // namespace lastpick
