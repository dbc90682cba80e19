"""The odds of a match, as the regions that show them."""

from tarsas.art.coaching import Course, Outlook, percent
from tarsas.art.scene import Region
from tarsas.core.moves import word_of
from tarsas.games.goals.rules.events import Scored
from tarsas.games.goals.rules.pitch import GOALS, SHOOT

GRAPH_WIDTH, GRAPH_HEIGHT = 400, 100


def regions(outlook: Outlook | None) -> list[Region]:
    shown = outlook or Outlook()
    dark = None if shown.chance is None else percent(shown.chance)
    return [
        Region("win-bar", "win_bar", (outlook is not None, dark), is_cached=True),
        Region("spot-odds", "spot_odds", (_on_the_pitch(shown),), is_cached=True),
        Region("course", "course", _graph(shown.last) if shown.last and shown.last.chances else (None,)),
    ]


def _on_the_pitch(outlook: Outlook) -> tuple[tuple[str, int], ...]:
    """Each spot that the ball may be played to, with the chance that this leaves to the one who plays it."""
    if outlook.mover is None or outlook.sides is None:
        return ()
    goal = GOALS[1 - outlook.sides.index(outlook.mover)]
    return tuple(
        (goal if move == SHOOT else word_of(move), percent(outlook.of(outlook.mover, chance)))
        for move, chance in outlook.after.items()
        if move.startswith((SHOOT, "pass ", "kickoff "))
    )


def _graph(course: Course) -> tuple[object, ...]:
    """The two seats, dark's first, lowest and highest chance, the line, and each goal's place in percent."""
    chances, last = course.chances, max(1, len(course.chances) - 1)
    line = " ".join(
        f"{GRAPH_WIDTH * at / last:.1f},{GRAPH_HEIGHT * (1 - chance):.1f}"
        for at, chance in enumerate(chances)
    )
    goals = [
        (round(100 * at / last, 1), round(100 * (1 - chances[at]), 1))
        for at, event in course.highlights
        if isinstance(event, Scored)
    ]
    return course.sides, [percent(chance) for chance in (chances[0], min(chances), max(chances))], line, goals
