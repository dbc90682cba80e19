"""Goals'n'money in a terminal: the desk, or the pitch while a match is on."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from tarsas.games.goals.rules.view import View
from tarsas.games.goals.terminal import clubs, desk, pitch
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.terminal import Sight

# The phases in which the boards matter. For a bid or on a field, the clubs are enough.
AT_THE_DESK = ("opening-loan", "entry", "go", "borrow-or-go", "redeem", "over")
# The phases in which a spot's name alone is a move, with its verb.
VERBS = {"step": "pass", "kickoff": "kickoff"}


class ClubTerminal:
    def board(self, sight: Sight[View]) -> Iterator[RenderableType]:
        words, view = Lexicon(sight.edition, sight.voice), sight.view
        if match := view["match"]:
            yield from pitch.draw(match, sight, words)
        if sight.whole or view["phase"] in AT_THE_DESK:
            yield desk.activity_board(sight, words)
            yield desk.victory_track(sight, words)
            yield desk.market(sight, words)
        if sight.whole:
            yield from desk.contracts(sight, words)
        if sight.whole or not view["match"] or view["phase"] == "bet":
            yield from clubs.clubs(sight, words)

    def spelt(self, words: Sequence[str], sight: Sight[View]) -> str:
        match words:
            case ["train", *units]:
                return " ".join(["train", *sorted(units)])
            case [spot] if spot in sight.edition.pitch.spots and sight.view["phase"] in VERBS:
                return f"{VERBS[sight.view['phase']]} {spot}"
        return " ".join(words)
