#include "store/settings.h"

#include "text/codes.h"

namespace lastpick {

Setup Settings::setup(GameKind kind) const
{
    const auto at = [&values = m_folder.contents().settings, kind](const char* name) {
        return values.value(keyOf(kind) + u'/' + name);
    };
    Setup setup{classicStart(kind)};
    // An empty folder is spared the setting up of the code's reader.
    const Expected<Position> start =
        at("start").isEmpty() ? setup.start : PositionCode::read(at("start"));
    if (start && start->rules.kind == kind)
        setup.start = *start;
    Lineup& lineup = setup.lineup;
    lineup.two = moverFromKey(at("opponent")).value_or(lineup.two);
    if (lineup.two.isPerson())
        lineup.two.friendId = at("friend").toStdString();
    lineup.first = fromKey<Side>(at("first")).value_or(lineup.first);
    setup.starting = fromKey<Starting>(at("starting")).value_or(setup.starting);
    setup.hints = fromKey<Hints>(at("hints")).value_or(setup.hints);
    return setup;
}

void Settings::setSetup(const Setup& setup)
{
    const QString game = keyOf(setup.start.rules.kind);
    m_folder.add(
        {.settings = {{game + "/start", PositionCode::write(setup.start)},
                      {game + "/opponent", keyOf(setup.lineup.two)},
                      {game + "/friend", QString::fromStdString(setup.lineup.two.friendId)},
                      {game + "/first", keyOf(setup.lineup.first)},
                      {game + "/starting", keyOf(setup.starting)},
                      {game + "/hints", keyOf(setup.hints)}}});
}

QString Settings::get(Memo memo) const
{
    return m_folder.contents().settings.value(memo.key, m_defaults.value(memo.key));
}

} // namespace lastpick
