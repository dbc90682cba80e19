"""How much money and how many cards an edition's printed kit holds. It changes nothing in play."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tarsas.core.editions import Copies
from tarsas.core.errors import Phrase
from tarsas.core.models import Model
from tarsas.core.problems import at
from tarsas.games.goals.rules.money import THOUSAND

# TOML and JSON give keys as text, so a face value is read from that.
Denominations = Annotated[
    dict[Annotated[int, Field(ge=1, le=10**9)], Copies], Field(min_length=1, max_length=8)
]
LARGEST_CARD = 100
# The smallest amount that changes hands, which the supply must be able to make up.
SMALLEST = {"money": THOUSAND, "notes": 10 * THOUSAND, "goal_cards": 1, "teamwork": 1, "speed": 1}


class Print(Model):
    """For each supply of the print-and-play kit, its face values and the copies of each."""

    money: Denominations | None = None
    notes: Denominations | None = None
    goal_cards: Denominations | None = None
    teamwork: Denominations | None = None
    speed: Denominations | None = None

    def problems(self) -> Iterator[str]:
        for name, smallest in SMALLEST.items():
            if (supply := getattr(self, name)) is None:
                continue
            for face in supply:
                if smallest > 1 and face % THOUSAND:
                    yield at(f"print.{name}.{face}", Phrase("a face value must be a multiple of 1000"))
                elif smallest == 1 and face > LARGEST_CARD:
                    hint = Phrase("make it {most} or less", most=LARGEST_CARD)
                    yield at(f"print.{name}.{face}", Phrase("no card is worth so many"), hint)
            if not any(copies and smallest % face == 0 for face, copies in supply.items()):
                hint = Phrase("add some with a face value of {face}", face=smallest)
                yield at(f"print.{name}", Phrase("change could not be given"), hint)
