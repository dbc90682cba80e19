"""What the controls of any decision need to hand."""

from dataclasses import replace

from tarsas.art.coaching import percent
from tarsas.art.controls import Bar, Button, Group, Stepper
from tarsas.art.scene import Artist, Moment
from tarsas.core.moves import SKIP, Amounts, typed_number
from tarsas.games.goals.art.clubs import clubs_of
from tarsas.games.goals.orders import occasion
from tarsas.games.goals.rules.loans import forced_loan
from tarsas.games.goals.rules.money import THOUSAND, Money
from tarsas.games.goals.rules.rounds import is_payday, payslip
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.voice import later

LARGE_STEP = 5000


class Decision:
    def __init__(self, words: Lexicon, artist: Artist, moment: Moment, seat: int) -> None:
        self.words = words
        self.edition = words.edition
        self.voice = words.voice
        self.say = words.voice.say
        self.dollars = words.voice.dollars
        self.names = words.voice.names
        self.macros = artist.macros
        self.cached = artist.cached
        self.view = moment.view
        self.phase: str = moment.view["phase"]
        self.legal = moment.legal
        self.draft = moment.draft
        self.seat = seat
        self.name = self.names[seat]
        self.club = clubs_of(moment.view)[seat]
        self.outlook = moment.outlook
        self._takes_orders = moment.takes_orders

    def bar(self, prompt: str, hint: str, *parts: Group | Stepper, symbol: str | None = None) -> Bar:
        return Bar(self.seat, prompt, hint, parts, self.cached("sign", symbol) if symbol else None)

    def button(
        self, title: str, move: str, detail: str = "", symbol: str | None = None, main: bool = False
    ) -> Button:
        picture = self.cached("sign", symbol) if symbol else None
        return Button(
            title,
            move,
            None,
            detail,
            picture,
            "off" if move not in self.legal else "main" if main else "plain",
            chance=self._chance_after(move),
        )

    def _chance_after(self, move: str) -> int | None:
        if self.outlook and move in self.outlook.after:
            return percent(self.outlook.of(self.seat, self.outlook.after[move]))
        return None

    def with_odds(self, hint: str) -> str:
        """Says what the percentages on the buttons are, if there are any."""
        if self.outlook and self.outlook.after:
            return f"{hint} {self.say('Each % is your chance to win the match.')}"
        return hint

    def skip(self, title: str) -> Button:
        return Button(title, SKIP, look="quiet")

    def star(self, star: str, move: str, detail: str = "") -> Button:
        picture = self.cached("star_card", star)
        return replace(self.button(self.words.star_in_full(star), move, detail), picture=picture)

    def orders(self, *offers: tuple[str, str]) -> list[Group]:
        """Titles and orders that hold for this one match or auction, which `{now}` stands for."""
        now = occasion(self.view["round"], len(self.view["moved"]))
        buttons = tuple(Button(title, look="quiet", order=order.format(now=now)) for title, order in offers)
        return [Group(buttons)] if self._takes_orders else []

    def play_for_me(self) -> tuple[str, str]:
        return self.say("Play this match for me"), "play_for_me_in={now}"

    def aftermath(self, cost: Money, payday_change: Money = 0) -> str:
        """The next payday after spending this, and the loan that it would force if it came at once."""
        net = payslip(self.edition, self.club).net + payday_change
        if loan := forced_loan(self.club.cash - cost + net):
            text = (
                later("payday {net}: a forced loan of {loan}")
                if is_payday(self.view["round"])
                else later("payday {net}, which could force a loan")
            )
            return self.say(text, net=self.dollars(net, signed=True), loan=self.dollars(loan))
        return self.say("payday {net}", net=self.dollars(net, signed=True)) if payday_change else ""

    def priced(self, cost: Money, payday_change: Money = 0) -> str:
        warning = self.aftermath(cost, payday_change) if cost <= self.club.cash else ""
        return "; ".join(filter(None, [self.dollars(cost), warning]))

    def sums(self) -> range:
        assert isinstance(self.legal, Amounts)
        return self.legal.sums

    def amount(self) -> Money:
        """The sum that ends the draft, or the nearest legal one. It starts at the least."""
        sums, digits = self.sums(), self.draft.rpartition(" ")[2]
        wanted = typed_number(digits) or 0
        return min(max(wanted // THOUSAND * THOUSAND, sums[0]), sums[-1])

    def stepper(self, outcome: str, prefix: str = "", expected: str = "") -> Stepper:
        amount, sums = self.amount(), self.sums()

        def to(title: str, wanted: int) -> Button:
            target = min(max(wanted, sums[0]), sums[-1])
            return Button(title, draft=f"{prefix}{target}", look="off" if target == amount else "plain")

        less = tuple(to(self.voice.signed(-step), amount - step) for step in (LARGE_STEP, THOUSAND))
        more = tuple(to(self.voice.signed(step), amount + step) for step in (THOUSAND, LARGE_STEP))
        return Stepper(outcome, self.dollars(amount), less, (*more, to(self.say("All"), sums[-1])), expected)
