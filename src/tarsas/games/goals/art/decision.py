"""What the controls of any decision need to hand."""

from dataclasses import replace

from tarsas.art.controls import Bar, Button, Group, Stepper
from tarsas.art.scene import Moment
from tarsas.art.templating import Macros
from tarsas.core.moves import SKIP, Amounts
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.money import THOUSAND, Money
from tarsas.games.goals.words.lexicon import Lexicon

LARGE_STEP = 5000


class Decision:
    def __init__(self, words: Lexicon, macros: Macros, moment: Moment, seat: int) -> None:
        self.words = words
        self.edition = words.edition
        self.voice = words.voice
        self.say = words.voice.say
        self.dollars = words.voice.dollars
        self.names = words.voice.names
        self.macros = macros
        self.view = moment.view
        self.phase: str = moment.view["phase"]
        self.legal = moment.legal
        self.draft = moment.draft
        self.seat = seat
        self.name = self.names[seat]
        self.club = Club(0)
        for key in Club.__slots__:
            setattr(self.club, key, moment.view["players"][seat][key])

    def bar(self, prompt: str, hint: str, *parts: Group | Stepper, symbol: str | None = None) -> Bar:
        return Bar(self.seat, prompt, hint, parts, self.macros("sign", symbol) if symbol else None)

    def button(
        self, title: str, move: str, detail: str = "", symbol: str | None = None, main: bool = False
    ) -> Button:
        picture = self.macros("sign", symbol) if symbol else None
        return Button(
            title,
            move,
            None,
            detail,
            picture,
            "off" if move not in self.legal else "main" if main else "plain",
        )

    def skip(self, title: str) -> Button:
        return Button(title, SKIP, look="quiet")

    def star(self, star: str, move: str, detail: str = "") -> Button:
        picture = self.macros("star_picture", star)
        return replace(self.button(self.words.star_in_full(star), move, detail), picture=picture)

    def sums(self) -> range:
        assert isinstance(self.legal, Amounts)
        return self.legal.sums

    def amount(self) -> Money:
        """The sum that ends the draft, or the nearest legal one. It starts at the least."""
        sums, digits = self.sums(), self.draft.rpartition(" ")[2]
        wanted = int(digits) if digits.isascii() and digits.isdigit() else 0
        return min(max(wanted // THOUSAND * THOUSAND, sums[0]), sums[-1])

    def stepper(self, outcome: str, prefix: str = "") -> Stepper:
        amount, sums = self.amount(), self.sums()

        def to(title: str, wanted: int) -> Button:
            target = min(max(wanted, sums[0]), sums[-1])
            return Button(title, draft=f"{prefix}{target}", look="off" if target == amount else "plain")

        less = tuple(to(self.voice.signed(-step), amount - step) for step in (LARGE_STEP, THOUSAND))
        more = tuple(to(self.voice.signed(step), amount + step) for step in (THOUSAND, LARGE_STEP))
        return Stepper(outcome, self.dollars(amount), less, (*more, to(self.say("All"), sums[-1])))
