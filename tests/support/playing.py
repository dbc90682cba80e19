"""Starting games on edited editions, playing moves, and hearing what the engine says."""

import json
from functools import cache

import pytest

from tarsas import IllegalMove
from tarsas.games import begin, find_game, setup_of
from tarsas.reading.records import numbered, read_record
from tarsas.words.voice import Voice

NAMES = ("Anna", "Béla", "Cili", "Dani", "Emma", "Feri")
# As a value in `changes`, this takes the key out.
GONE = "<gone>"


def edition_data(game, changes=None):
    """The reference edition as data, with changes by dotted path: {"loans.credit_limit": 20000}."""
    data = find_game(game).shipped_edition("reference").as_data()
    for path, value in (changes or {}).items():
        *way, last = [int(key) if key.isdigit() else key for key in path.split(".")]
        table = data
        for key in way:
            table = table[key]
        if value == GONE:
            del table[last]
        else:
            table[last] = value
    return data


@cache
def _edition(game, changes):
    return find_game(game).edition_from_data(edition_data(game, json.loads(changes)))


def start(game, players=2, changes=None, options=None, position=None):
    """A game for so many players, or for these names."""
    names = NAMES[:players] if isinstance(players, int) else players
    return begin(find_game(game).setup(_edition(game, json.dumps(changes)), names, options, position))


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def replay(data):
    record = read_record(data)
    game = begin(setup_of(record))
    for number, move in enumerate(record.moves, 1):
        with numbered(number, move):
            game.play(move)
    return game


def legal(game, verb=""):
    return {move for move in game.legal() if move.startswith(verb)}


def player(game, seat, *keys):
    """One or several of a player's view keys, as a spectator sees them."""
    values = tuple(game.view(None)["players"][seat][key] for key in keys)
    return values if len(keys) > 1 else values[0]


def narrator_of(game):
    setup = game.setup
    return find_game(setup.rules.game).narrator(setup.edition, Voice(setup.names))


def log_of(game, move):
    """Plays a move, and gives a spectator's log of it and of the forced moves after it."""
    narrator = narrator_of(game)
    return [narrator.tell(event.seen_by(())).text for events in game.steps(move) for event in events]


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value


def random_move(game, rng):
    return game.draw(rng) if game.actor == "chance" else rng.choice(game.legal())


def play_randomly(game, rng, most=20_000):
    for _ in range(most):
        if game.actor is None:
            break
        game.play(random_move(game, rng))
    return game
