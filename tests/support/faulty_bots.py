"""The `tarsas` command, with bots that fail in the way that their names say."""

import threading

from tarsas.bots.levels import Bot
from tarsas.games import find_game
from tarsas.hosting import bot_turns
from tests.support.seeded_server import main

_choose = Bot.choose


def choose(bot, game):
    name = game.setup.names[game.actor]
    if name == "Raises":
        raise RuntimeError("a fault in the bot")
    if name == "Hangs":
        threading.Event().wait()
    return "move nowhere" if name == "Cheats" else _choose(bot, game)


if __name__ == "__main__":
    Bot.choose = choose
    bot_turns.LONGEST_THOUGHT = 1
    # On a busy machine, loading them could take a sound bot's whole second.
    find_game("goals").strategies()
    main()
