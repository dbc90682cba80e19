"""A match: the scoreboard, and the pitch with each spot where the page has it."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from tarsas.art.characters import Listed, player, text
from tarsas.games.goals import pitch_plan
from tarsas.games.goals.figures import bonuses
from tarsas.games.goals.rules.match import FULL_TIME, HALF
from tarsas.games.goals.rules.pitch import GOALS, SIDES, LineKind
from tarsas.games.goals.rules.view import MatchView, View
from tarsas.games.goals.terminal import turf
from tarsas.games.goals.terminal.turf import DEPTH, SPOT_WIDTH, Place
from tarsas.games.goals.words.commentary import PERIODS
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.terminal import Sight
from tarsas.words.voice import later

WIDEST = 78
BALL, STAR = "◉", "*"
SHIRTS = {"dark": "bold bright_white on black", "light": "bold black on bright_white"}
KINDS: dict[LineKind, str] = {
    "solid": later("Solid, free:"),
    "dotted": later("Dotted, for a teamwork card:"),
    "double": later("Double, for a speed card:"),
}


def draw(match: MatchView, sight: Sight[View], words: Lexicon) -> Iterator[RenderableType]:
    yield from _scoreboard(match, sight, words)
    spots, width = _spots(match, sight, words), min(sight.width, WIDEST)
    places = _places(words, width)
    lines = list(words.edition.pitch.lines)
    if turf.is_crowded(places):
        yield Listed(Text(), (Text.assemble(name, " ", figures) for name, figures in spots.values()))
    else:
        drawn = {line: way for line in lines if (way := turf.strokes(*line, places))}
        yield from turf.drawing(spots, places, drawn.values(), width)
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


def _scoreboard(match: MatchView, sight: Sight[View], words: Lexicon) -> Iterator[RenderableType]:
    say = words.voice.say
    period = say(PERIODS[match["period"]])
    spans = {"first-half": (0, HALF), "second-half": (HALF, HALF)}
    first, steps = spans.get(match["period"], (FULL_TIME, words.edition.pitch.golden_goal_steps))
    if match["period"] != "penalties":
        period = say(
            "{period}: step {step} of {steps}", period=period, step=match["step"] - first, steps=steps
        )
    yield text("–".join(map(str, match["score"].values())), "bold") + text(f"  {period}")
    for side, title in zip(SIDES, (f"{say('Dark')} →", f"{say('Light')} ←"), strict=True):
        club = sight.view["players"][match[side]]
        facts = [text(f"{words.stat(card)}: {club[card]}") for card in ("teamwork", "speed")]
        if kicks := match["kicks"][side]:
            facts.append(text(f"{say('Penalties')} " + "".join("✓" if goal else "×" for goal in kicks)))
        yield Listed(Text.assemble(player(match[side], club["name"]), " ", text(title, SHIRTS[side])), facts)


def _spots(match: MatchView, sight: Sight[View], words: Lexicon) -> dict[str, tuple[Text, Text]]:
    """The name and the figures of each spot and goal."""
    added = bonuses(words.edition, sight.view, match)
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
