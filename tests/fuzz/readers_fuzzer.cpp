// Feeds any bytes to the readers of codes, moves and .lastpick files. What they accept must be
// within the limits and survive a round trip; what they refuse must get a message that is safe to
// print.

#include "nim/match.h"
#include "play/scoreboard.h"
#include "school/lastpick_file.h"
#include "store/game_file.h"
#include "store/text_file.h"
#include "text/codes.h"
#include "text/typed_text.h"

#include <QJsonDocument>

#include <algorithm>
#include <cstdint>

using namespace lastpick;

namespace {

/// Stops the run, so that libFuzzer keeps the input, unless a promise holds.
void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

/// Checks a refusal's message.
void checkFailure(const Failure& failure)
{
    const QString& message = failure.message();
    require(!message.isEmpty() && message.size() < 400, "a refusal has a short message");
    require(printable(message) == message, "a message is printable");
}

/// Whether a position is one that a code may stand for.
bool isWithinLimits(const Position& position)
{
    const GameSpec& spec = specOf(position.rules.kind);
    const TakeSet& takes = position.rules.takes;
    const auto fits = [&](int size) { return spec.rowSize.contains(size); };
    const bool hasGoodTakes = spec.takes == Takes::Any
                                  ? takes == spec.classicStart.rules.takes
                                  : takes.offersAChoice() && limits::take.contains(takes.most());
    return spec.rowCount.contains(position.rowCount()) && std::ranges::all_of(position.rows, fits)
           && hasGoodTakes && !position.isOver();
}

/// Reads the text as a position code.
void tryCode(const QString& text)
{
    const Expected<Position> position = PositionCode::read(text);
    if (!position) {
        checkFailure(position.failure());
        return;
    }
    require(isWithinLimits(*position), "a position is within the limits");
    const Expected<Position> again = PositionCode::read(PositionCode::write(*position));
    require(again && *again == *position, "a position survives a round trip");
}

/// Reads the text as a move of one game.
void tryMove(const QString& text, GameKind kind)
{
    const Expected<Move> move = MoveCode::read(text, kind);
    if (!move) {
        checkFailure(move.failure());
        return;
    }
    const Expected<Move> again = MoveCode::read(MoveCode::write(*move, kind), kind);
    require(again && *again == *move, "a move survives a round trip");
    const Position start = classicStart(kind);
    require(start.errorIn(*move) || start.after(*move).piecesLeft() < start.piecesLeft(),
            "a legal move takes something");
}

/// Reads the bytes as a game file.
void tryGameFile(const QByteArray& bytes)
{
    const Expected<Match> match = GameFile::read(bytes);
    if (!match) {
        checkFailure(match.failure());
        return;
    }
    require(isWithinLimits(match->game.start()), "a game's start is within the limits");
    require(std::ssize(review(match->game)) == match->game.length(), "each move gets a verdict");
    const Expected<Match> again = GameFile::read(QJsonDocument(GameFile::toJson(*match)).toJson());
    require(again && *again == *match, "a game survives a round trip");
}

/// Checks that set work or a hand-in is read as it is written.
template <typename Work>
void checkRoundTrip(const Work& work)
{
    const auto again = LastpickFile::read(QJsonDocument(work.toJson()).toJson());
    require(again && *again == LastpickFile::Content(work), "work survives a round trip");
}

/// Reads the bytes as a file of any kind.
void tryWorkFile(const QByteArray& bytes)
{
    const Expected<LastpickFile::Content> content = LastpickFile::read(bytes);
    if (!content) {
        checkFailure(content.failure());
    } else if (const auto* work = std::get_if<SetWork>(&*content)) {
        checkRoundTrip(*work);
        for (const Lesson& task : work->tasks)
            require(task.type != Lesson::Type::SingleGame || isWithinLimits(task.position),
                    "a set table is within the limits");
    } else if (const auto* handIn = std::get_if<HandIn>(&*content)) {
        checkRoundTrip(*handIn);
    }
}

/// Takes each line for a fact's key and value, since no mutation gets past a hand-in's checksum.
void tryFacts(const QString& text)
{
    Values texts;
    for (const QString& line : text.split(u'\n'))
        texts.insert(line.section(u'=', 0, 0), line.section(u'=', 1));
    const Facts facts = factsFrom(texts);
    // Reading drops the facts that may not travel, and the rest must then stay as they are.
    const HandIn written{.logs = {{hashId(text, 32), Share::Alone, facts}}};
    if (const Expected<HandIn> read = HandIn::fromJson(written.toJson()))
        checkRoundTrip(*read);
    require(scoresFrom(facts).tally({}).played() >= 0, "any facts give figures");
}

} // namespace

/// Tries one input on every reader.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes = QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
    const QString text = TextFile::decode(bytes);
    tryCode(text);
    for (const GameKind kind : gameKinds)
        tryMove(text, kind);
    tryGameFile(bytes);
    tryWorkFile(bytes);
    tryFacts(text);
    return 0;
}
