"""Scenes of Goals'n'money. Anna, on seat 0, is the one who acts, and plays dark."""

from tests.support.playing import play, start

WON = ("roll 6 6", "roll 1 1")
LOST = ("roll 1 1", "roll 6 6")
ATTACKS = {0: ("pass d1", "pass e1", "shoot"), 1: ("pass b1", "pass a1", "shoot")}


def phase(game):
    return game.view(None)["phase"]


def match(game):
    return game.view(None)["match"]


def new_round(*clubs, changes=None, options=None, round=2, **position):
    """A position before the auction. A lone club gets a rival."""
    seats = [*clubs, *[{}] * (2 - len(clubs))]
    return start("goals", len(seats), changes, options, {"round": round, "players": seats, **position})


def skip_all(game, during):
    while phase(game) == during:
        game.play("skip")
    return game


def annas_turn(*clubs, **scene):
    return skip_all(new_round(*clubs, **scene), "entry")


def before_field(kind, *clubs, changes=None, **scene):
    """Anna is to move, on a board whose top row is all of this kind."""
    board = {"board.columns": [[kind, "match", *["income"] * 4]] * 3}
    return annas_turn(*clubs, changes=board | (changes or {}), **scene)


def on_field(kind, *clubs, **scene):
    return play(before_field(kind, *clubs, **scene), "go 1")


def at_lineup(*clubs, **scene):
    game = play(on_field("match", *clubs, **scene), "challenge 1")
    return play(game, "accept") if phase(game) == "answer" else game


def at_kickoff(*clubs, lineup=(), bets=(), **scene):
    game = skip_all(play(at_lineup(*clubs, **scene), *lineup), "lineup")
    return skip_all(play(game, *bets), "bet")


def duel(game, rolls):
    """Both sides roll, and keep what they get."""
    play(game, *rolls)
    while phase(game) == "reroll":
        game.play("keep")
    return game


def idle(game, steps):
    """The side with the ball keeps it in the centre, and ends on C1."""
    for left in range(steps, 0, -1):
        if phase(game) == "kickoff":
            to_go = min(left, 10 - match(game)["step"]) if match(game)["step"] < 10 else left
            game.play("kickoff c2" if to_go % 2 else "kickoff c1")
        duel(play(game, "pass c2" if match(game)["ball"] == "c1" else "pass c1"), WON)
    return game


def score(game):
    """The side that is to kick off, or has the ball on C1, scores in three steps."""
    if phase(game) == "kickoff":
        game.play("kickoff c1")
    for move in ATTACKS[game.actor]:
        duel(play(game, move), WON)
    return game


def win(game):
    """Dark wins 1–0."""
    return idle(score(game), 17)


def at_penalties(*clubs, changes=None, **scene):
    no_golden_goal = {"pitch.golden_goal_steps": 0} | (changes or {})
    return idle(at_kickoff(*clubs, changes=no_golden_goal, **scene), 20)


def kicks(game, results):
    """Penalties by plain players: "x" scores and "-" is saved."""
    for result in results.replace(" ", ""):
        duel(game, WON if result == "x" else LOST)
    return game
