"""The clubs: their figures side by side, their stars, and the missions that may be seen."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tarsas.art.characters import Listed, pawn, player, text
from tarsas.games.goals.figures import clubs_of, nearness
from tarsas.games.goals.rules.contents import MISSION_FIELD, Condition
from tarsas.games.goals.rules.rounds import payslip
from tarsas.games.goals.rules.view import View
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.terminal import Sight
from tarsas.words.voice import later

HEADS = {
    "attack": later("Att"),
    "defence": later("Def"),
    "teamwork": later("Tmw"),
    "speed": later("Spd"),
    "goal_cards": later("Gls"),
    "stadium": later("Stad"),
    "contract": later("Con"),
}
ROLE_STYLES = {"keeper": "magenta", "defender": "cyan", "attacker": "red"}
STAMINA = "↻"
# The least room for a name. With less, the figures go into a list for each club.
SHORTEST_NAME = 10


def clubs(sight: Sight[View], words: Lexicon) -> Iterator[RenderableType]:
    say, players = words.voice.say, sight.view["players"]
    yield from _figures(sight, words)
    if sight.whole:
        key = [f"{say(head)}: {words.stat(stat).lower()}" for stat, head in HEADS.items()]
        key.append(say("{mark}: stamina", mark=STAMINA))
        yield Listed(Text(" "), (text(part, "dim") for part in key))
    for seat, club in enumerate(players):
        if stars := club["stars"]:
            named = (text(words.star_in_full(s)) if sight.whole else star_in_brief(s, words) for s in stars)
            yield Listed(pawn(seat) + text(f" {words.stat('stars')}:"), named)
    for seat, club in enumerate(players):
        if mission := club["mission"]:
            # Once a mission has been checked, only its title is left to show.
            ahead = words.edition.missions[mission] if club["victory"] < MISSION_FIELD else ()
            title = say("Mission: {mission}", mission=words.mission(mission))
            yield Listed(pawn(seat) + text(f" {title}."), conditions(ahead, seat, sight, words))


def _figures(sight: Sight[View], words: Lexicon) -> Iterator[RenderableType]:
    voice, players = words.voice, sight.view["players"]
    heads = [words.stat("cash"), voice.say("Notes"), voice.say("Payday"), *map(voice.say, HEADS.values())]
    rows = [
        [
            voice.dollars(club.cash),
            voice.dollars(club.notes),
            voice.dollars(payslip(words.edition, club).net, signed=True),
            *(voice.number(getattr(club, stat)) for stat in HEADS),
        ]
        for club in clubs_of(sight.view)
    ]
    room = sight.width - sum(max(map(len, column)) + 1 for column in zip(heads, *rows, strict=True))
    if room < SHORTEST_NAME:
        for seat, row in enumerate(rows):
            figures = (text(f"{head} {figure}") for head, figure in zip(heads, row, strict=True))
            yield Listed(player(seat, players[seat]["name"]), figures)
        return
    table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False, header_style="dim")
    table.add_column(max_width=room, no_wrap=True)
    for head in heads:
        table.add_column(text(head), justify="right")
    for seat, row in enumerate(rows):
        table.add_row(player(seat, players[seat]["name"]), *map(text, row))
    yield table


def star_in_brief(star: str, words: Lexicon) -> Text:
    card = words.edition.footballers[star]
    stamina = f" {STAMINA}{card.stamina}" if card.stamina else ""
    return text(f"{words.role(star)} +{card.value}{stamina}", ROLE_STYLES[card.role])


def conditions(wanted: Sequence[Condition], seat: int, sight: Sight[View], words: Lexicon) -> Iterator[Text]:
    """Each with whether it holds, and how near the club is."""
    say = words.voice.say
    near = nearness(words.edition, clubs_of(sight.view), seat, wanted)
    for condition, it in zip(wanted, near, strict=True):
        now = say("(now {own})", own=words.figure(condition.stat, it.own))
        mark = text("✓ ", "green") if it.holds else text("× ", "red")
        yield mark + text(f"{words.condition(condition)} ") + text(now, "dim")
