"""What one player has."""

from tarsas.games.goals.rules.money import Money

STARTING_CASH = 25_000


class Club:
    __slots__ = (
        "attack",
        "cash",
        "contract",
        "defence",
        "goal_cards",
        "mission",
        "notes",
        "row",
        "speed",
        "stadium",
        "stars",
        "teamwork",
        "victory",
    )

    def __init__(self, level: int) -> None:
        self.cash: Money = STARTING_CASH
        self.notes: Money = 0
        self.victory = 0
        self.goal_cards = 0
        self.attack = level
        self.defence = level
        self.teamwork = 0
        self.speed = 0
        self.stadium = 0
        self.contract = 0
        self.stars: tuple[str, ...] = ()
        # Of the pawn's latest move, from 1 at the top.
        self.row: int | None = None
        self.mission: str | None = None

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
