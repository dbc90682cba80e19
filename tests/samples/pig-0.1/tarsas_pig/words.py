"""Pig in sentences. With no art of its own, this is also what its page and the terminal show."""

from collections.abc import Iterator

from tarsas.core.errors import Refusal
from tarsas.core.events import Event
from tarsas.core.rules import View
from tarsas.words import narrator
from tarsas.words.narrator import Line, Section
from tarsas.words.voice import Voice
from tarsas_pig.rules import Banked, Edition, Rolled


class Narrator(narrator.Narrator):
    def __init__(self, edition: Edition, voice: Voice) -> None:
        super().__init__(voice)

    def blurb(self) -> str:
        return "Roll for as long as you dare: a 1 loses the pot."

    def tell_own(self, event: Event) -> Line:
        names = self.voice.names
        match event:
            case Rolled(seat, 1):
                return Line(f"{names[seat]} rolls 1 and loses the pot.", seat)
            case Rolled(seat, pips):
                return Line(f"{names[seat]} rolls {pips}.", seat)
            case Banked(seat, points):
                return Line(f"{names[seat]} banks {points} points.", seat, "sum")
        raise TypeError(event)

    def explain_own(self, reason: Refusal) -> str:
        return "The die is rolled first, and then the player says “again” or “hold”."

    def describe(self, view: View) -> Iterator[Section]:
        yield Section("In the pot", [f"{view['pot']} points"])
        banks = zip(self.voice.names, view["banked"], strict=True)
        yield Section("Banked", [f"{name}: {points}" for name, points in banks])

    def progress(self, view: View) -> str:
        return f"First to {view['target']}"

    def figures(self, view: View, seat: int) -> list[str]:
        return [f"{view['banked'][seat]} points"]
