"""The bar for loans, both auctions and the choice of a field."""

from collections.abc import Callable

from tarsas.art.controls import Bar, Button, Group
from tarsas.core.moves import SKIP
from tarsas.games.goals.art.decision import Decision
from tarsas.games.goals.rules import loans
from tarsas.games.goals.rules.first_move import ENTRY_FEE
from tarsas.games.goals.rules.rounds import is_payday, payslip
from tarsas.games.goals.words.guide import offer


def loan_buttons(d: Decision, terms: loans.Terms) -> tuple[Button, ...]:
    buttons = []
    for amount in range(loans.LOAN_STEP, terms.most + 1, loans.LOAN_STEP):
        due = loans.instalment(d.edition, d.club.notes + amount * terms.notes_a_dollar)
        more = due - loans.instalment(d.edition, d.club.notes)
        detail = "; ".join(
            [d.say("instalment {sum}", sum=d.dollars(due)), d.aftermath(-amount, -more)]
        ).rstrip("; ")
        buttons.append(d.button(d.say("Borrow {sum}", sum=d.dollars(amount)), f"borrow {amount}", detail))
    return tuple(buttons)


def opening_loan(d: Decision) -> Bar:
    return d.bar(
        d.say("{name}, start with a loan?", name=d.name),
        d.say(
            "Loans are never paid off: each costs an instalment every payday. "
            "Later ones cost double, except at the bank."
        ),
        Group(loan_buttons(d, loans.OPENING)),
        Group((d.skip(d.say("No loan")),)),
        symbol="notes",
    )


def entry(d: Decision) -> Bar:
    enter = d.button(d.say("Enter"), "enter", d.say("{fee}, never returned", fee=d.dollars(ENTRY_FEE)))
    hint = d.say("The first to move has the pick of this round's fields.")
    if entrants := d.view["entrants"]:
        hint += " " + d.say("Entered so far: {names}.", names=d.voice.players(entrants))
    return d.bar(
        d.say("{name}, bid for the first move?", name=d.name),
        hint,
        Group((enter, d.skip(d.say("Stay out")))),
        symbol="first",
    )


def _bidding(d: Decision, prompt: str, opening: str, picture: str, *about: object) -> Bar:
    amount, view = d.amount(), d.view
    hint = opening
    if view["bidder"] is not None:
        hint = d.say("{name} leads with {sum}.", name=d.names[view["bidder"]], sum=d.dollars(view["bid"]))
    rivals = d.voice.players(seat for seat in view["queue"] if seat != d.seat)
    if rivals:
        hint += " " + d.say("Still in: {names}.", names=rivals)
    buttons = [d.button(d.say("Bid {sum}", sum=d.dollars(amount)), f"bid {amount}", main=True)]
    if SKIP in d.legal:
        buttons.append(d.skip(d.say("Drop out")))
    outcome = d.say("Only the winner pays. You would keep {sum}.", sum=d.dollars(d.club.cash - amount))
    if aftermath := d.aftermath(amount, -d.edition.stars[view["lot"]].wage if view["lot"] else 0):
        outcome += " " + d.say("Next: {aftermath}.", aftermath=aftermath)
    stepper = d.stepper(outcome)
    proxy = d.orders(
        (d.say("Bid for me up to {sum}", sum=d.dollars(amount)), f"bid_for_me_in={{now}}&bid_up_to={amount}")
    )
    return Bar(d.seat, prompt, hint, (stepper, Group(tuple(buttons)), *proxy), d.cached(picture, *about))


def first_move_bid(d: Decision) -> Bar:
    return _bidding(
        d, d.say("{name}, your bid to move first", name=d.name), d.say("You must open."), "sign", "first"
    )


def star_bid(d: Decision) -> Bar:
    star = d.view["lot"]
    prompt = d.say("{name}, your bid for {star}", name=d.name, star=d.words.star(star))
    return _bidding(d, prompt, d.say("There is no bid yet."), "star_card", star)


def go(d: Decision) -> Bar:
    fields = tuple(
        d.button(d.words.field(kind), f"go {row}", offer(kind, d.words, d.club), kind)
        for row, kind in enumerate(d.edition.column(d.view["round"]), 1)
        if f"go {row}" in d.legal
    )
    parts = [Group(fields, layout="list")]
    if any(move.startswith("borrow") for move in d.legal):
        parts.append(
            Group(
                loan_buttons(d, loans.BEFORE_MOVING),
                d.say("Or borrow first, for twice the sum in loan notes"),
            )
        )
    hint = d.say("You have {cash}.", cash=d.dollars(d.club.cash))
    if is_payday(d.view["round"]):
        net = d.dollars(payslip(d.edition, d.club).net, signed=True)
        hint += " " + d.say("Payday follows: {net} as things stand.", net=net)
        if loan := loans.forced_loan(d.club.cash + payslip(d.edition, d.club).net):
            hint += " " + d.say("That would force a loan of {loan}.", loan=d.dollars(loan))
    return d.bar(d.say("{name}, pick a field", name=d.name), hint, *parts)


BARS: dict[str, Callable[[Decision], Bar]] = {
    "opening-loan": opening_loan,
    "entry": entry,
    "first-move-bid": first_move_bid,
    "star-bid": star_bid,
    "go": go,
    "borrow-or-go": go,
}
