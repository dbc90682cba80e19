"""The bar for each kind of field."""

from collections.abc import Callable, Iterable

from tarsas.art.controls import Bar, Button, Group
from tarsas.core.moves import word_of
from tarsas.games.goals.art.decision import Decision
from tarsas.games.goals.art.round_controls import loan_buttons
from tarsas.games.goals.rules import loans, training
from tarsas.games.goals.rules.fields import JOKERS, takings
from tarsas.games.goals.rules.kinds import KINDS, SKILLS
from tarsas.games.goals.rules.transfers import sale_price
from tarsas.games.goals.words.guide import offer


def field(d: Decision) -> Bar:
    return d.bar(
        d.say("{name}, at the {field} field", name=d.name, field=d.words.field(d.phase)),
        offer(d.phase, d.words, d.club),
        *OFFERS[d.phase](d),
        Group((d.skip(d.say("Do nothing here")),)),
        symbol=d.phase,
    )


def rivals(d: Decision) -> Iterable[Group]:
    buttons = tuple(
        Button(
            d.say("Challenge {name}", name=d.names[seat]),
            f"challenge {seat}",
            None,
            strength(d, seat),
            d.macros("player_badge", seat),
        )
        for seat in range(len(d.names))
        if f"challenge {seat}" in d.legal
    )
    yield Group(buttons, d.say("Your team: {strength}", strength=strength(d, d.seat)), "list")


def strength(d: Decision, seat: int) -> str:
    club = d.view["players"][seat]
    stars = d.voice.count("{n} star", "{n} stars", len(club["stars"]))
    return d.say(
        "attack {attack}, defence {defence}, {stars}",
        attack=club["attack"],
        defence=club["defence"],
        stars=stars,
    )


def bank(d: Decision) -> Iterable[Group]:
    buttons = loan_buttons(d, loans.BANK)
    return Group(buttons[:2]), Group(buttons[2:])


def courses(d: Decision) -> Iterable[Group]:
    """At the mixed camp the draft is the first unit, so that fourteen courses take two short rows."""
    if d.phase != "camp":
        yield Group(tuple(_course(d, move) for move in training.TAUGHT[d.phase]), layout="list")
        return
    possible = [skill for skill in SKILLS if f"train {skill}" in d.legal]
    first = d.draft if d.draft in possible else possible[0]
    yield Group(
        tuple(
            Button(
                d.words.field(skill),
                draft=skill,
                picture=d.cached("sign", skill),
                look="chosen" if skill == first else "plain",
            )
            if skill in possible
            else d.button(d.words.field(skill), f"train {skill}", symbol=skill)
            for skill in SKILLS
        ),
        d.say("Pick the first unit, and then a course"),
        "tiles",
    )
    with_first = [move for move, units in training.COURSES.items() if first in units]
    yield Group(tuple(_course(d, move, first) for move in with_first), layout="list")


def _course(d: Decision, move: str, first: str = "") -> Button:
    gains = sorted(training.gains(move), key=lambda gain: gain[0] != first)
    title = d.voice.all_of(d.words.change(skill, gain) for skill, gain in gains).capitalize()
    return d.button(title, move, d.priced(training.price(d.edition, move)), gains[-1][0])


def youth(d: Decision) -> Iterable[Group]:
    yield Group(
        (d.button(d.say("Bring up a youth"), "recruit", d.priced(d.edition.fields.youth.fee), main=True),)
    )


def chance(d: Decision) -> Iterable[Group]:
    yield Group((d.button(d.say("Draw a card"), "draw", main=True),))


def joker(d: Decision) -> Iterable[Group]:
    yield Group(
        tuple(d.button(d.words.field(word_of(move)), move, symbol=word_of(move)) for move in JOKERS),
        layout="tiles",
    )


def _collect(d: Decision, main: bool) -> Button:
    return d.button(
        d.say("Collect {sum}", sum=d.dollars(takings(d.edition, d.club, d.phase))), "collect", main=main
    )


def income(d: Decision) -> Iterable[Group]:
    yield Group((_collect(d, main=True),))


def stadium(d: Decision) -> Iterable[Group]:
    terms = d.edition.fields.stadium
    if d.club.stadium == terms.top_level:
        return income(d)
    detail = d.priced(terms.price, terms.payday_per_level)
    return (
        Group(
            (
                d.button(d.say("Build level {level}", level=d.club.stadium + 1), "build", detail),
                _collect(d, main=False),
            )
        ),
    )


def purchase(d: Decision) -> Iterable[Group]:
    cards = tuple(d.star(star, f"buy {star}", _after_buying(d, star)) for star in d.view["market"])
    yield Group(cards, d.say("Buy a star: you have {cash}", cash=d.dollars(d.club.cash)), "cards")


def _after_buying(d: Decision, name: str) -> str:
    star = d.edition.stars[name]
    return d.aftermath(star.price, -star.wage) if star.price <= d.club.cash else ""


def auction(d: Decision) -> Iterable[Group]:
    yield Group((d.button(d.say("Hold an auction"), "auction", symbol="auction"),))


def transfer(d: Decision) -> Iterable[Group]:
    return *purchase(d), *auction(d)


def sale(d: Decision) -> Iterable[Group]:
    cards = tuple(
        d.star(star, f"sell {star}", d.dollars(sale_price(d.edition, star), signed=True))
        for star in d.club.stars
    )
    yield Group(cards, layout="cards")


def contract(d: Decision) -> Iterable[Group]:
    buttons = tuple(
        d.button(
            d.say("Sign: {contract}", contract=d.words.contract(number)),
            f"sign {number}",
            d.say("{bonus} each payday", bonus=d.dollars(terms.bonus, signed=True)),
            "contract",
        )
        for number, terms in enumerate(d.edition.contracts, 1)
        if number > d.club.contract
    )
    yield Group(buttons, layout="list")


OFFERS: dict[str, Callable[[Decision], Iterable[Group]]] = {
    **dict.fromkeys(training.TAUGHT, courses),
    "match": rivals,
    "bank": bank,
    "youth": youth,
    "chance": chance,
    "joker": joker,
    "tv": income,
    "income": income,
    "stadium": stadium,
    "purchase": purchase,
    "auction": auction,
    "transfer": transfer,
    "sale": sale,
    "contract": contract,
}
BARS: dict[str, Callable[[Decision], Bar]] = dict.fromkeys(KINDS, field)
