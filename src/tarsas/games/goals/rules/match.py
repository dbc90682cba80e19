"""A match in progress. Whatever comes in twos is indexed by side: dark, then light."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.pitch import DARK

HALF = 10
FULL_TIME = 2 * HALF
FIRST_KICKS = 3

Dice = tuple[int, int]
Period = Literal["first-half", "second-half", "golden-goal", "penalties"]
DuelKind = Literal["pass", "shot", "penalty"]


class Duellist(NamedTuple):
    """What one side adds to its dice in a duel (rule 21)."""

    star: str | None = None
    # Which team level counts; none does once kicks are bare dice.
    skill: Literal["attack", "defence"] | None = None
    level: int = 0
    value: int = 0
    stamina: int = 0


class Bet(NamedTuple):
    seat: int
    side: int
    stake: Money


def kicking_side(kick: int) -> int:
    """Three penalties by dark, three by light, then one each, dark first (rule 25). Kicks count from 0."""
    return kick // FIRST_KICKS if kick < 2 * FIRST_KICKS else kick % 2


@dataclass(slots=True, eq=False)
class Match:
    seats: tuple[int, int]
    # Spot to star. The mappings are replaced, never changed, so copies share them.
    lineups: list[Mapping[str, str]] = field(default_factory=lambda: [{}, {}])
    # The sides that may still place stars, the next one first.
    placing: tuple[int, ...] = (0, 1)
    bets: tuple[Bet, ...] = ()
    # Each side's player on each spot and in its goal, from the end of the line-ups.
    players: tuple[Mapping[str, Duellist], ...] = ()
    period: Period = "first-half"
    step: int = 0
    # Goals in the two halves.
    score: list[int] = field(default_factory=lambda: [0, 0])
    ball: str | None = None
    holder: int = DARK
    # The latest duel: its kind, who struck the ball and from where, and whose roll or choice is next.
    duel: DuelKind | None = None
    striker: int = DARK
    origin: str | None = None
    side: int = DARK
    duellists: tuple[Duellist, Duellist] = (Duellist(), Duellist())
    dice: list[Dice | None] = field(default_factory=lambda: [None, None])
    rerolls: list[int] = field(default_factory=lambda: [0, 0])
    # Whether each penalty scored, in order, and the stars who have had theirs.
    kicks: tuple[bool, ...] = ()
    kicked: tuple[str, ...] = ()
    winner: int | None = None

    def copy(self) -> "Match":
        twin = object.__new__(Match)
        twin.seats = self.seats
        twin.lineups = self.lineups.copy()
        twin.placing = self.placing
        twin.bets = self.bets
        twin.players = self.players
        twin.period = self.period
        twin.step = self.step
        twin.score = self.score.copy()
        twin.ball = self.ball
        twin.holder = self.holder
        twin.duel = self.duel
        twin.striker = self.striker
        twin.origin = self.origin
        twin.side = self.side
        twin.duellists = self.duellists
        twin.dice = self.dice.copy()
        twin.rerolls = self.rerolls.copy()
        twin.kicks = self.kicks
        twin.kicked = self.kicked
        twin.winner = self.winner
        return twin

    def total(self, side: int) -> int:
        """Two dice, the team's level and the star's value (rule 21)."""
        dice, player = self.dice[side], self.duellists[side]
        assert dice is not None
        return dice[0] + dice[1] + player.level + player.value

    def striker_wins(self) -> bool:
        """A tie favours the passer, but a shot needs the higher total (rule 23)."""
        lead = self.total(self.striker) - self.total(1 - self.striker)
        return lead >= 0 if self.duel == "pass" else lead > 0

    def roller_leads(self) -> bool:
        """Whether the side that may reroll wins the duel as the dice lie."""
        return self.striker_wins() == (self.side == self.striker)

    def kicks_of(self, side: int) -> list[bool]:
        return [scored for kick, scored in enumerate(self.kicks) if kicking_side(kick) == side]
