"""Scenes of Kocka Burger."""

from tests.support.playing import legal, play, start

# The only way to the till on C5 is over the one on C4.
SMALL_DINER = {
    "board": {
        "grid": "START .  .  .    STOP\ntea   .  .  .    -\ncake  .  -  TILL TILL",
        "start_exit": "A2",
        "stop_exit": "A4",
    },
    "menu": {"tea": {"price": 100, "needs": ["tea"]}, "snack": {"price": 350, "needs": ["tea", "cake"]}},
    "guests": {f"v{n}": ["tea" if n % 2 else "snack"] for n in range(1, 9)},
}


def kitchen(*players, guests=None, changes=None, options=None, **position):
    """A position in which each player is a field's name or a table of keys. A lone player gets a rival."""
    seats = [{"at": entry} if isinstance(entry, str) else entry for entry in players]
    seats += [{}] * (2 - len(seats))
    position |= {"players": seats, "guests": guests or {"K4": "g01", "K5": "g02"}}
    return start("burger", len(seats), changes, options, position)


def ends(game, roll):
    """The fields offered after this roll, which must leave a choice."""
    return {move.removeprefix("move ") for move in legal(play(game, f"roll {roll}"), "move")}
