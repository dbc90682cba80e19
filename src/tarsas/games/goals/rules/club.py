"""What one player has."""

from dataclasses import InitVar, dataclass, field
from typing import Final

from tarsas.games.goals.rules.money import Money

STARTING_CASH = 25_000
# All that a club counts, in the order in which it is read out and observed.
FIGURES: Final = (
    "cash",
    "notes",
    "victory",
    "goal_cards",
    "attack",
    "defence",
    "teamwork",
    "speed",
    "stadium",
    "contract",
)


@dataclass(slots=True, eq=False)
class Club:
    # Of both attack and defence.
    level: InitVar[int]
    cash: Money = STARTING_CASH
    notes: Money = 0
    victory: int = 0
    goal_cards: int = 0
    attack: int = field(init=False)
    defence: int = field(init=False)
    teamwork: int = 0
    speed: int = 0
    stadium: int = 0
    contract: int = 0
    stars: tuple[str, ...] = ()
    # Of the pawn's latest move, from 1 at the top.
    row: int | None = None
    mission: str | None = None

    def __post_init__(self, level: int) -> None:
        self.attack = self.defence = level

    def copy(self) -> "Club":
        twin = object.__new__(Club)
        twin.cash = self.cash
        twin.notes = self.notes
        twin.victory = self.victory
        twin.goal_cards = self.goal_cards
        twin.attack = self.attack
        twin.defence = self.defence
        twin.teamwork = self.teamwork
        twin.speed = self.speed
        twin.stadium = self.stadium
        twin.contract = self.contract
        twin.stars = self.stars
        twin.row = self.row
        twin.mission = self.mission
        return twin
