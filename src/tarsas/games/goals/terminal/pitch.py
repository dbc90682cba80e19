"""A match: the scoreboard, and the pitch with each spot where the page has it."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from tarsas.art.characters import Listed, player, text
from tarsas.games.goals.art import pitch_plan
from tarsas.games.goals.art.teams import bonuses
from tarsas.games.goals.rules.match import FULL_TIME
from tarsas.games.goals.rules.pitch import GOALS, SIDES, LineKind
from tarsas.games.goals.words.commentary import PERIODS
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.terminal import Sight
from tarsas.words.voice import later

WIDEST = 78
# A spot is its name above both sides' figures. The lowest name is this many lines under the highest.
SPOT_WIDTH, DEPTH = 8, 4
BALL, STAR = "◉", "*"
GRASS = "bright_white on color(22)"
SHIRTS = {"dark": "bold bright_white on black", "light": "bold black on bright_white"}
# Along the pitch, and across it.
STROKES: dict[LineKind, str] = {"solid": "─│", "dotted": "┄┆", "double": "═║"}
KINDS: dict[LineKind, str] = {
    "solid": later("Solid, free:"),
    "dotted": later("Dotted, for a teamwork card:"),
    "double": later("Double, for a speed card:"),
}

# A line of the drawing, and the column of a spot's middle.
Place = tuple[int, int]


def match(sight: Sight, words: Lexicon) -> Iterator[RenderableType]:
    yield from _scoreboard(sight.view["match"], sight, words)
    spots, width = _spots(sight, words), min(sight.width, WIDEST)
    places = _places(words, width)
    lines = list(words.edition.pitch.lines)
    if any(_overlap(a, b) for a, b in combinations(places.values(), 2)):
        yield Listed(Text(), (Text.assemble(name, " ", figures) for name, figures in spots.values()))
    else:
        drawn = [line for line in lines if _is_straight(places[line[0]], places[line[1]], places)]
        yield from _drawing(spots, places, drawn, width)
        lines = [line for line in lines if line not in drawn]
    legend = words.voice.say(
        "Dark:light add these to their dice. {star} a star, {ball} the ball.", star=STAR, ball=BALL
    )
    yield text(legend, "dim")
    for kind, title in KINDS.items():
        # A goal's own lines matter only to its keeper, who is offered them when the time comes.
        ends = [(a, b) for a, b, it in lines if it == kind and (sight.whole or not {a, b} & set(GOALS))]
        if ends:
            named = (text(f"{words.spot(a)}–{words.spot(b)}") for a, b in ends)
            yield Listed(text(words.voice.say(title), "dim"), named, "  ")
    if sight.whole:
        yield Text()


def _scoreboard(match: dict[str, Any], sight: Sight, words: Lexicon) -> Iterator[RenderableType]:
    say = words.voice.say
    period = say(PERIODS[match["period"]])
    if match["period"].endswith("half"):
        period = say("{period}: step {step} of {steps}", period=period, step=match["step"], steps=FULL_TIME)
    yield text("{dark}–{light}".format(**match["score"]), "bold") + text(f"  {period}")
    for side, title in zip(SIDES, (f"{say('Dark')} →", f"{say('Light')} ←"), strict=True):
        club = sight.view["players"][match[side]]
        facts = [text(f"{words.field(card)} {club[card]}") for card in ("teamwork", "speed")]
        if kicks := match["kicks"][side]:
            facts.append(text(f"{say('Penalties')} " + "".join("✓" if goal else "×" for goal in kicks)))
        yield Listed(Text.assemble(player(match[side], club["name"]), " ", text(title, SHIRTS[side])), facts)


def _spots(sight: Sight, words: Lexicon) -> dict[str, tuple[Text, Text]]:
    """The name and the figures of each spot and goal."""
    match, added = sight.view["match"], bonuses(words.edition, sight.view)
    spots = {}
    for spot in (GOALS[0], *words.edition.pitch.spots, GOALS[1]):
        name = text(words.voice.say("Net") if spot in GOALS else words.spot(spot), "bold")
        if spot == match["ball"]:
            name = text(BALL + name.plain, "bold black on bright_yellow")
        shirts = [
            text(f"{added[side][spot]}{STAR * (spot in match['lineup'][side])}", SHIRTS[side])
            for side in SIDES
            if spot in added[side]
        ]
        spots[spot] = name, Text(":").join(shirts)
    return spots


def _places(words: Lexicon, width: int) -> dict[str, Place]:
    points, _ = pitch_plan.plan(words.edition)
    left, right = points[GOALS[0]][0], points[GOALS[1]][0]
    return {
        spot: (
            round((y - pitch_plan.TOP) / (pitch_plan.BOTTOM - pitch_plan.TOP) * DEPTH),
            SPOT_WIDTH // 2 + round((x - left) / (right - left) * (width - SPOT_WIDTH)),
        )
        for spot, (x, y) in points.items()
    }


def _overlap(a: Place, b: Place) -> bool:
    return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < SPOT_WIDTH


def _between(a: Place, b: Place) -> list[Place]:
    """The characters of a straight line, from one spot's name to another's."""
    (top, left), (bottom, right) = sorted((a, b))
    if top == bottom:
        return [(top, column) for column in range(left + 3, right - 2)]
    return [(line, left) for line in range(top + 2, bottom)] if left == right else []


def _is_straight(a: Place, b: Place, places: dict[str, Place]) -> bool:
    """Whether a line can be drawn: it runs along or across the pitch, and passes no other spot."""
    way, others = _between(a, b), [place for place in places.values() if place not in (a, b)]
    return bool(way) and not any(
        0 <= line - top <= 1 and abs(column - middle) <= SPOT_WIDTH // 2
        for line, column in way
        for top, middle in others
    )


def _drawing(
    spots: dict[str, tuple[Text, Text]],
    places: dict[str, Place],
    lines: list[tuple[str, str, LineKind]],
    width: int,
) -> Iterator[Text]:
    strokes = {
        place: STROKES[kind][places[a][0] != places[b][0]]
        for a, b, kind in lines
        for place in _between(places[a], places[b])
    }
    for line in range(DEPTH + 2):
        grass = "".join(strokes.get((line, column), " ") for column in range(width))
        row, column = Text(style=GRASS), 0
        for spot, (top, middle) in sorted(places.items(), key=lambda item: item[1][1]):
            if 0 <= line - top <= 1:
                label = spots[spot][line - top]
                label.truncate(SPOT_WIDTH, overflow="ellipsis")
                start = middle - label.cell_len // 2
                row.append(grass[column:start]).append(label)
                column = start + label.cell_len
        yield row.append(grass[column:])
