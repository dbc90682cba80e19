"""The odds of a match, as the regions that show them."""

from tarsas.core.moves import word_of
from tarsas.games.goals.rules.events import Scored
from tarsas.games.goals.rules.pitch import GOALS, SHOOT
from tarsas.spec.artist import Region
from tarsas.spec.odds import Course, Outlook
from tarsas.words.shares import percent

GRAPH_WIDTH, GRAPH_HEIGHT = 400, 100


def regions(outlook: Outlook | None) -> list[Region]:
    shown = outlook or Outlook()
    dark = None if shown.chance is None else percent(shown.chance)
    return [
        Region("win-bar", "win_bar", is_on=outlook is not None, dark=dark, is_cached=True),
        Region("spot-odds", "spot_odds", chances=_on_the_pitch(shown), is_cached=True),
        _graph(shown.last) if shown.last and shown.last.chances else Region("course", sides=None),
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


def _graph(course: Course) -> Region:
    """The figures are dark's first, lowest and highest chance. Each goal's place is in percent."""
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
    figures = [percent(chance) for chance in (chances[0], min(chances), max(chances))]
    return Region("course", sides=course.sides, figures=figures, line=line, goals=goals)
