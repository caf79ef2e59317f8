#include "cli/play_command.h"

#include "cli/questions.h"
#include "learn/progress.h"
#include "play/scoreboard.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/play_text.h"
#include "text/rules_text.h"

namespace lastpick {

ExitStatus PlayCommand::run(const Request& request, Console& console)
{
    const CommonOptions& options = request.options;
    const Expected<Position> start = PositionCode::read(request.code());
    if (!start && !request.operands.isEmpty())
        return Console::refuse(start.failure());
    TerminalSession session(options);
    if (const auto failure = session.playAs(options.player))
        return Console::refuse(*failure);
    Progress::keepMistakesOf(session);
    const std::optional<Setup> setup =
        start ? Setup{*start, options.applyTo({})} : Questions(console).askSetup(options);
    if (setup)
        PlayCommand(*setup, options.seed, session, console).playGames();
    return finish(session);
}

PlayCommand::PlayCommand(const Setup& setup, Seed seed, TerminalSession& session, Console& console)
    : m_console(console), m_session(session), m_model(setup, session.replyDelay(), seed)
{
    session.player().recordResultsOf(m_model);
}

void PlayCommand::playGames()
{
    m_session.saveAndTell();
    bool playsOn = true;
    while (playsOn) {
        playsOn = playGame() && Questions(m_console).wantsAnotherGame();
        // After the last game too: this is what counts an unfinished one as given up.
        m_model.giveUp();
    }
}

bool PlayCommand::playGame()
{
    const Match& match = m_model.match();
    //: %1 is the name of a game, and %2 that of a level.
    m_console.print(
        tr("%1, against the computer (%2)")
            .arg(RulesText::gameName(m_model.kind()), RulesText::opponentName(match.lineup.two)));
    m_console.print(RulesText::rules(match.game.start().rules));
    //: q is the same in every language.
    m_console.print(tr("Type q to stop."));
    while (!match.game.isOver()) {
        m_console.print(u'\n' + wordsOf(m_model.kind()).drawing(m_model.position()) + u'\n');
        if (!match.isPersonsTurn())
            m_model.playComputerMove();
        else if (!playPersonsMove())
            return false;
        m_console.print(PlayText::lastMove(match));
        m_session.flush();
    }
    printResult();
    return true;
}

bool PlayCommand::playPersonsMove()
{
    const QString prompt = wordsOf(m_model.kind()).askMove();
    while (const std::optional<QString> line = Questions(m_console).ask(prompt)) {
        const std::optional<QString> refusal = tryMove(*line);
        if (!refusal)
            return true;
        m_console.print(*refusal);
    }
    return false;
}

std::optional<QString> PlayCommand::tryMove(const QString& typed)
{
    const Expected<Move> move = MoveCode::read(typed, m_model.kind());
    if (!move)
        return move.failure().message();
    if (const std::optional<MoveError> error = m_model.play(*move))
        return PlayText::refusal(*error, m_model.position(), *move);
    return std::nullopt;
}

void PlayCommand::printResult()
{
    m_console.print(u'\n' + PlayText::status(m_model.match()));
    if (const QString note = PlayText::whyNotScored(m_model.match()); !note.isEmpty())
        m_console.print(note);
    int personWins = 0;
    int computerWins = 0;
    std::optional<double> percentage;
    m_session.player().scoreboard().totals(m_model.kind(), personWins, computerWins, percentage);
    m_console.print(PlayText::totals(personWins, computerWins, percentage) + u'\n');
    m_session.saveAndTell();
}

ExitStatus PlayCommand::finish(TerminalSession& session)
{
    if (session.saveAndTell())
        return ExitStatus::Success;
    const Tally tally =
        scoresFrom(session.player().work().parts().first().folder->unsaved().facts).tally({});
    const int unsaved = tally.played() + tally.givenUp;
    if (unsaved == 0)
        return ExitStatus::Inaccessible;
    return Console::refuse(
        {[unsaved] { return tr("%n result(s) could not be saved.", nullptr, unsaved); },
         Failure::Cause::Inaccessible});
}

} // namespace lastpick
