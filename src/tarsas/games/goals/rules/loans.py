"""Loans, their instalment, and paying what is due (rules 4–6)."""

from typing import NamedTuple

from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.events import Borrowed
from tarsas.games.goals.rules.money import Money, up_to_thousand
from tarsas.games.goals.rules.state import State

LOAN_STEP = 10_000


class Terms(NamedTuple):
    most: Money
    notes_a_dollar: int


OPENING = Terms(20_000, 1)
BANK = Terms(40_000, 1)
BEFORE_MOVING = Terms(20_000, 2)
FORCED_NOTES_A_DOLLAR = 2

_BORROW = tuple(f"borrow {amount}" for amount in range(LOAN_STEP, BANK.most + 1, LOAN_STEP))


def instalment(edition: Edition, notes: Money) -> Money:
    """A percentage of the notes held, rounded up to $1,000 (rule 4)."""
    return up_to_thousand(notes * edition.loans.instalment_percent // 100)


def loans(state: State, seat: int, terms: Terms) -> tuple[str, ...]:
    """A voluntary loan may not lift the notes above the edition's credit limit, if it has one (rule 5)."""
    most, limit = terms.most, state.edition.loans.credit_limit
    if limit is not None:
        most = min(most, max(0, limit - state.clubs[seat].notes) // terms.notes_a_dollar)
    return _BORROW[: most // LOAN_STEP]


def borrow(state: State, seat: int, amount: Money, notes_a_dollar: int, forced: bool = False) -> None:
    club = state.clubs[seat]
    club.cash += amount
    club.notes += amount * notes_a_dollar
    if state.tell:
        state.tell(Borrowed(seat, amount, amount * notes_a_dollar, forced))


def forced_loan(cash: Money) -> Money:
    """The smallest multiple of $10,000 that brings this cash back to 0 or more (rule 6)."""
    return max(0, -(cash // LOAN_STEP) * LOAN_STEP)


def settle(state: State, seat: int, amount: Money) -> None:
    """Add a signed sum to a player's cash. One who cannot pay must borrow, with double notes (rule 6)."""
    club = state.clubs[seat]
    club.cash += amount
    if club.cash < 0:
        borrow(state, seat, forced_loan(club.cash), FORCED_NOTES_A_DOLLAR, forced=True)
