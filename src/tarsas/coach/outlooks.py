"""The odds that a page shows at a step. Finding them is a job for a worker."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tarsas.core.events import Event
from tarsas.core.game import Game
from tarsas.games import begin, find_game
from tarsas.spec.odds import Course, Odds, Outlook


def has_outlook(odds: Odds, game: Game[Any]) -> bool:
    """Until the first contest there is nothing to find, and so no need of a worker."""
    return bool(odds.sides(game)) or odds.had_any(game)


def for_outlook(odds: Odds, game: Game[Any]) -> Game[Any]:
    """The copy to send to a worker. Only a course needs the moves so far."""
    return game.imagine(0, Random(0)) if odds.sides(game) else game.copy()


def outlooks(games: Sequence[Game[Any]]) -> list[Outlook]:
    return [outlook(game) for game in games]


def outlook(game: Game[Any]) -> Outlook:
    odds = find_game(game.setup.rules.game).odds()
    assert odds is not None
    if (sides := odds.sides(game)) is None:
        return Outlook(last=_last_course(odds, game))
    # Those who only look on have decisions too, such as a bet.
    if isinstance(game.actor, int) and game.actor in sides and len(game.legal()) > 1:
        return Outlook(sides, odds.now(game), game.actor, dict(odds.after(game)))
    return Outlook(sides, odds.now(game))


def _last_course(odds: Odds, game: Game[Any]) -> Course | None:
    moves, played = game.moves(), begin(game.setup)
    start, was_on = None, False
    for made, move in enumerate(moves, 1):
        played.play(move)
        is_on = bool(odds.sides(played))
        # The last move may go on, by forced steps, into a contest that has not begun at this step.
        if is_on and not was_on and made < len(moves):
            start = played.copy()
        was_on = is_on
    return None if start is None else _course(odds, start, moves[start.move_count :])


def _course(odds: Odds, game: Game[Any], moves: Sequence[str]) -> Course:
    sides = odds.sides(game)
    assert sides is not None
    chances = [] if (first := odds.now(game)) is None else [first]
    highlights: list[tuple[int, Event]] = []
    for move in moves:
        chance = None
        for events in game.steps(move):
            if odds.sides(game) != sides:
                break
            highlights += [(len(chances), event) for event in events if event.is_highlight]
            chance = odds.now(game)
        if chance is not None:
            chances.append(chance)
        if odds.sides(game) != sides:
            break
    return Course(sides, tuple(chances), tuple(highlights))
