"""Each kind of field."""

from collections.abc import Callable, Iterable
from typing import assert_never

from tarsas.core.moves import SKIP, word_of
from tarsas.games.goals.decisions.mover import Mover
from tarsas.games.goals.decisions.rounds import loan_choices
from tarsas.games.goals.rules import loans, training
from tarsas.games.goals.rules.fields import JOKERS, takings
from tarsas.games.goals.rules.kinds import KINDS, SKILLS, TEACHES, VERBS, Verb
from tarsas.games.goals.rules.transfers import sale_price
from tarsas.games.goals.words.guide import offer
from tarsas.spec.decision import Choice, Decision, Group


def field(me: Mover) -> Decision:
    # The market's stars come before an auction.
    verbs = sorted(VERBS[me.phase], key=lambda verb: verb == "auction")
    return me.decision(
        me.say("{name}, at the {field} field", field=me.words.field(me.phase)),
        offer(me.phase, me.words, me.club),
        *(group for verb in verbs for group in _offers(me, verb)),
        Group((me.skip(me.say("Do nothing here")),)),
        symbol=me.phase,
    )


def rivals(me: Mover) -> Iterable[Group]:
    choices = [
        Choice(
            me.say("Challenge {name}", name=name), f"challenge {seat}", strength(me, seat), ("badge", seat)
        )
        for seat, name in enumerate(me.names)
        if f"challenge {seat}" in me.legal
    ]
    yield Group(choices, me.say("Your team: {strength}", strength=strength(me, me.seat)), "list")


def strength(me: Mover, seat: int) -> str:
    club = me.view["players"][seat]
    stars = me.voice.count("{n} star", "{n} stars", len(club["stars"]))
    return me.say(
        "attack {attack}, defence {defence}, {stars}",
        attack=club["attack"],
        defence=club["defence"],
        stars=stars,
    )


def bank(me: Mover) -> Iterable[Group]:
    choices = loan_choices(me, loans.BANK)
    return Group(choices[:2]), Group(choices[2:])


def courses(me: Mover) -> Iterable[Group]:
    """At the mixed camp the draft is the first unit, so that fourteen courses take two short rows."""
    if len(TEACHES[me.phase]) == 1:
        yield Group(tuple(_course(me, move) for move in training.TAUGHT[me.phase]), layout="list")
        return
    possible = [skill for skill in SKILLS if f"train {skill}" in me.legal]
    first = me.draft if me.draft in possible else possible[0]
    tabs = [
        Choice(me.words.field(it), icon=("sign", it), look="chosen" if it == first else "plain", draft=it)
        if it in possible
        else me.choice(me.words.field(it), f"train {it}", symbol=it)
        for it in SKILLS
    ]
    yield Group(tabs, me.say("Pick the first unit, and then a course"), "tiles", is_listed=False)
    with_first = [move for move, units in training.COURSES.items() if first in units]
    yield Group([_course(me, move, first) for move in with_first], layout="list", is_listed=False)
    yield Group([_course(me, move)._replace(is_folded=True) for move in me.legal if move != SKIP])


def _course(me: Mover, move: str, first: str = "") -> Choice:
    gains = sorted(training.gains(move), key=lambda gain: gain[0] != first)
    title = me.voice.all_of(me.words.change(skill, gain) for skill, gain in gains).capitalize()
    price = me.priced(training.price(me.edition, move))
    return me.choice(title, move, price, gains[-1][0])


def joker(me: Mover) -> Iterable[Group]:
    choices = [
        me.choice(me.words.field(kind), f"as {kind}", symbol=kind, terms=offer(kind, me.words, me.club))
        for kind in map(word_of, JOKERS)
    ]
    yield Group(choices, layout="tiles")


def _collect(me: Mover, main: bool) -> Choice:
    title = me.say("Collect {sum}", sum=me.dollars(takings(me.edition, me.club, me.phase)))
    return me.choice(title, "collect", main=main)


def _may_build(me: Mover) -> bool:
    return "build" in VERBS[me.phase] and me.club.stadium < me.edition.fields.stadium.top_level


def _build(me: Mover) -> Choice:
    terms = me.edition.fields.stadium
    detail = me.priced(terms.price, terms.payday_per_level)
    return me.choice(me.say("Build level {level}", level=me.club.stadium + 1), "build", detail)


def purchase(me: Mover) -> Iterable[Group]:
    cards = tuple(_for_sale(me, star) for star in me.view["market"])
    yield Group(cards, me.say("Buy a star: you have {cash}", cash=me.dollars(me.club.cash)), "cards")


def _for_sale(me: Mover, name: str) -> Choice:
    star = me.edition.stars[name]
    after = me.aftermath(star.price, -star.wage) if star.price <= me.club.cash else ""
    return me.star(name, f"buy {name}", after, f"{me.dollars(star.price)}, {me.wage(name)}")


def sale(me: Mover) -> Iterable[Group]:
    cards = tuple(
        me.star(star, f"sell {star}", me.dollars(sale_price(me.edition, star), signed=True), me.wage(star))
        for star in me.club.stars
    )
    yield Group(cards, layout="cards")


def contract(me: Mover) -> Iterable[Group]:
    choices = tuple(
        me.choice(
            me.say("Sign: {contract}", contract=me.words.contract(number)),
            f"sign {number}",
            me.say("{bonus} each payday", bonus=me.dollars(terms.bonus, signed=True)),
            "contract",
        )
        for number, terms in enumerate(me.edition.contracts, 1)
        if number > me.club.contract
    )
    yield Group(choices, layout="list")


def _offers(me: Mover, verb: Verb) -> Iterable[Group]:
    match verb:
        case "challenge":
            return rivals(me)
        case "borrow":
            return bank(me)
        case "train":
            return courses(me)
        case "recruit":
            fee = me.priced(me.edition.fields.youth.fee)
            return [Group((me.choice(me.say("Bring up a youth"), "recruit", fee, main=True),))]
        case "draw":
            return [Group((me.choice(me.say("Draw a card"), "draw", main=True),))]
        case "as":
            return joker(me)
        case "build":
            return [Group((_build(me), _collect(me, main=False)))] if _may_build(me) else []
        case "collect":
            return [] if _may_build(me) else [Group((_collect(me, main=True),))]
        case "buy":
            return purchase(me)
        case "auction":
            return [Group((me.choice(me.say("Hold an auction"), "auction", symbol="auction"),))]
        case "sell":
            return sale(me)
        case "sign":
            return contract(me)
    assert_never(verb)


BY_PHASE: dict[str, Callable[[Mover], Decision]] = dict.fromkeys(KINDS, field)
