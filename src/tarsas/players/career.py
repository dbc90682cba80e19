"""What a player's results add up to: a rating, bests, the ladder climbed, and the score against friends."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tarsas.players.ratings import Rating
from tarsas.spec import GameSpec
from tarsas.spec.bots import Opponent

# A game that is unrated only for these still counts on the ladder and for bests.
HELP = frozenset({"hint", "undo"})


class Placing(NamedTuple):
    """How one seat of a finished game did."""

    name: str
    colour: str
    # Only for a seat that was a bot's from the start.
    bot: str | None
    player: str | None
    place: int
    feats: Mapping[str, int]
    # Only for a player, in a rated game.
    before: float | None = None
    after: Rating | None = None


@dataclass(frozen=True, slots=True)
class Result:
    table_id: str
    game: str
    finished_at: float
    # The reasons, if any.
    unrated: tuple[str, ...]
    placings: tuple[Placing, ...]

    def of(self, player: str) -> Placing:
        return next(it for it in self.placings if it.player == player)

    @property
    def counts(self) -> bool:
        return HELP.issuperset(self.unrated)


class Rung(NamedTuple):
    opponent: Opponent
    wins: int
    losses: int
    is_open: bool
    # It has been beaten with no hint and no undo.
    is_mastered: bool


class Rivalry(NamedTuple):
    """How often the player finished ahead of a friend, level with them and behind them."""

    friend: Placing
    ahead: int
    level: int
    behind: int


class Career:
    """One player's results in one game, the oldest first."""

    def __init__(self, spec: GameSpec, player: str, results: Sequence[Result]) -> None:
        self.spec, self._player = spec, player
        self._results = [it for it in results if it.game == spec.id]
        self._own = [it.of(player) for it in self._results]
        self.games, self.wins = len(self._own), sum(it.place == 1 for it in self._own)
        self.ratings = [it.after for it in self._own if it.after]

    def longest_run(self) -> int:
        runs = groupby(it.of(self._player).place == 1 for it in self._results if it.counts)
        return max((len(list(run)) for has_won, run in runs if has_won), default=0)

    def bests(self) -> dict[str, int]:
        """The highest figure of each feat."""
        bests: dict[str, int] = {}
        for result, own in zip(self._results, self._own, strict=True):
            for key, figure in own.feats.items() if result.counts else ():
                bests[key] = max(figure, bests.get(key, figure))
        return bests

    def ladder(self) -> list[Rung]:
        """Any game for two counts. To beat an opponent at an ordinary table opens all below it too."""
        duels = [
            (rival.bot, own.place < rival.place, not result.unrated)
            for result, own in zip(self._results, self._own, strict=True)
            for rival in result.placings
            if rival.bot and result.counts and len(result.placings) == 2
        ]
        wins, games = Counter(bot for bot, has_won, _ in duels if has_won), Counter(it[0] for it in duels)
        opponents = list(self.spec.opponents().values())
        beaten = max((number for number, it in enumerate(opponents, 1) if wins[it.id]), default=0)
        return [
            Rung(it, wins[it.id], games[it.id] - wins[it.id], number <= beaten, (it.id, True, True) in duels)
            for number, it in enumerate(opponents)
        ]

    def next_opponent(self) -> Opponent | None:
        """None once the top of the ladder is beaten."""
        highest = [rung for rung in self.ladder() if rung.is_open][-1:]
        return highest[0].opponent if highest and not highest[0].wins else None


def rivalries(player: str, results: Sequence[Result]) -> list[Rivalry]:
    """Over all games, the most frequent friend first."""
    friends: dict[str, Placing] = {}
    tally: Counter[tuple[str, int]] = Counter()
    for result in results:
        place = result.of(player).place
        for other in result.placings:
            if other.player and other.player != player:
                friends[other.player] = other
                tally[other.player, (other.place > place) - (other.place < place)] += 1
    found = [Rivalry(it, tally[key, 1], tally[key, 0], tally[key, -1]) for key, it in friends.items()]
    return sorted(found, key=lambda it: -(it.ahead + it.level + it.behind))
