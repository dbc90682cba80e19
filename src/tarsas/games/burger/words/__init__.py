"""Kocka Burger in words."""

from collections.abc import Iterable, Sequence

from tarsas.core.errors import Refusal
from tarsas.core.events import Event
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.rules.options import guest_counts
from tarsas.games.burger.rules.view import View
from tarsas.games.burger.words import log, refusals, text_form
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words import narrator
from tarsas.words.narrator import Line, Option, Section
from tarsas.words.voice import Voice


class Narrator(narrator.Narrator[View]):
    def __init__(self, edition: Edition, voice: Voice) -> None:
        super().__init__(voice)
        self.words = Lexicon(edition, voice)

    def tell_own(self, event: Event) -> Line:
        return log.tell(event, self.words)

    def explain_own(self, reason: Refusal) -> str:
        return refusals.explain(reason, self.words)

    def blurb(self) -> str:
        return self.voice.say(
            "Dash round the diner's kitchen, gather the orders and serve the queue before your rivals do."
        )

    def options(self) -> Sequence[Option]:
        say = self.voice.say
        return (
            Option(
                "guests",
                say("Guests in all"),
                [(n, self._guests(n)) for n in guest_counts(self.words.edition.diner)],
            ),
            Option(
                "scoring",
                say("Who wins"),
                [("revenue", say("The best takings")), ("guests", say("The most guests served"))],
            ),
            Option(
                "stop",
                say("Leaving STOP"),
                [("strict", say("Only on a 1 or a 6")), ("gentle", say("On any roll, for young players"))],
            ),
        )

    def describe(self, view: View) -> Iterable[Section]:
        return text_form.describe(view, self.words)

    def progress(self, view: View) -> str:
        return self.voice.count("{n} guest to go", "{n} guests to go", len(view["guests"]) + view["to_come"])

    def figures(self, view: View, seat: int) -> Sequence[str]:
        player = view["players"][seat]
        figures = [self.voice.forints(player["revenue"]), self._guests(len(player["served"]))]
        return figures if view["scoring"] == "revenue" else figures[::-1]

    def _guests(self, count: int) -> str:
        return self.voice.count("{n} guest", "{n} guests", count)
