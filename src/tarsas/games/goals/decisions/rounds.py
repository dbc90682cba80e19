"""Loans, both auctions and the choice of a field."""

from tarsas.core.moves import SKIP
from tarsas.games.goals.decisions.mover import Mover
from tarsas.games.goals.rules import loans
from tarsas.games.goals.rules.first_move import ENTRY_FEE
from tarsas.games.goals.rules.rounds import is_payday, payslip
from tarsas.games.goals.words.guide import offer
from tarsas.spec.decision import Choice, Decision, Group, Icon

RAISES = (0, 1, 2, 5)


def loan_choices(me: Mover, terms: loans.Terms, in_words: str = "") -> tuple[Choice, ...]:
    choices = []
    for amount in range(loans.LOAN_STEP, terms.most + 1, loans.LOAN_STEP):
        due = loans.instalment(me.edition, me.club.notes + amount * terms.notes_a_dollar)
        more = due - loans.instalment(me.edition, me.club.notes)
        detail = "; ".join(
            [me.say("instalment {sum}", sum=me.dollars(due)), me.aftermath(-amount, -more)]
        ).rstrip("; ")
        choices.append(
            me.choice(
                me.say("Borrow {sum}", sum=me.dollars(amount)), f"borrow {amount}", detail, terms=in_words
            )
        )
    return tuple(choices)


def opening_loan(me: Mover) -> Decision:
    return me.decision(
        me.say("{name}, start with a loan?", name=me.name),
        me.say(
            "Loans are never paid off: each costs an instalment every payday. "
            "Later ones cost double, except at the bank."
        ),
        Group(loan_choices(me, loans.OPENING)),
        Group((me.skip(me.say("No loan")),)),
        symbol="notes",
    )


def entry(me: Mover) -> Decision:
    enter = me.choice(me.say("Enter"), "enter", me.say("{fee}, never returned", fee=me.dollars(ENTRY_FEE)))
    hint = me.say("The first to move has the pick of this round's fields.")
    if entrants := me.view["entrants"]:
        hint += " " + me.say("Entered so far: {names}.", names=me.voice.players(entrants))
    return me.decision(
        me.say("{name}, bid for the first move?", name=me.name),
        hint,
        Group((enter, me.skip(me.say("Stay out")))),
        symbol="first",
    )


def _bidding(me: Mover, prompt: str, opening: str, icon: Icon) -> Decision:
    amount, view, star = me.amount(), me.view, me.view["lot"]
    wage = me.edition.stars[star].wage if star else 0
    hint = opening
    if view["bidder"] is not None:
        hint = me.say("{name} leads with {sum}.", name=me.names[view["bidder"]], sum=me.dollars(view["bid"]))
    rivals = me.voice.players(seat for seat in view["queue"] if seat != me.seat)
    if rivals:
        hint += " " + me.say("Still in: {names}.", names=rivals)
    choices = [
        me.choice(
            me.say("Bid {sum}", sum=me.dollars(it)),
            f"bid {it}",
            main=True,
            terms=me.aftermath(it, -wage),
            is_folded=it != amount,
        )
        for it in me.usual_sums(RAISES)
    ]
    if SKIP in me.legal:
        choices.append(me.skip(me.say("Drop out")))
    outcome = me.say("Only the winner pays. You would keep {sum}.", sum=me.dollars(me.club.cash - amount))
    if aftermath := me.aftermath(amount, -wage):
        outcome += " " + me.say("Next: {aftermath}.", aftermath=aftermath)
    stepper = me.stepper(outcome)
    proxy = me.orders(
        (
            me.say("Bid for me up to {sum}", sum=me.dollars(amount)),
            f"bid_for_me_in={{now}}&bid_up_to={amount}",
        ),
        is_listed=False,
    )
    with_card = f"{me.words.star_in_full(star)}, {me.wage(star)}. {hint}" if star else ""
    return Decision(me.seat, prompt, hint, (stepper, Group(tuple(choices)), *proxy), icon, with_card)


def first_move_bid(me: Mover) -> Decision:
    return _bidding(
        me,
        me.say("{name}, your bid to move first", name=me.name),
        me.say("You must open."),
        ("sign", "first"),
    )


def star_bid(me: Mover) -> Decision:
    star = me.view["lot"]
    assert star is not None
    prompt = me.say("{name}, your bid for {star}", name=me.name, star=me.words.star(star))
    return _bidding(me, prompt, me.say("There is no bid yet."), ("star_card", star))


def go(me: Mover) -> Decision:
    """A list keeps the taken fields, so that each number is the field's row."""
    fields = tuple(
        me.choice(
            me.words.field(kind),
            f"go {row}",
            offer(kind, me.words, me.club),
            kind,
            is_folded=f"go {row}" not in me.legal,
        )
        for row, kind in enumerate(me.edition.column(me.view["round"]), 1)
    )
    parts = [Group(fields, layout="list")]
    if any(move.startswith("borrow") for move in me.legal):
        parts.append(
            Group(
                loan_choices(me, loans.BEFORE_MOVING, me.say("double notes")),
                me.say("Or borrow first, for twice the sum in loan notes"),
            )
        )
    hint = me.say("You have {cash}.", cash=me.dollars(me.club.cash))
    if is_payday(me.view["round"]):
        net = me.dollars(payslip(me.edition, me.club).net, signed=True)
        hint += " " + me.say("Payday follows: {net} as things stand.", net=net)
        if loan := loans.forced_loan(me.club.cash + payslip(me.edition, me.club).net):
            hint += " " + me.say("That would force a loan of {loan}.", loan=me.dollars(loan))
    return me.decision(me.say("{name}, pick a field", name=me.name), hint, *parts)


BY_PHASE = {
    "opening-loan": opening_loan,
    "entry": entry,
    "first-move-bid": first_move_bid,
    "star-bid": star_bid,
    "go": go,
    "borrow-or-go": go,
}
