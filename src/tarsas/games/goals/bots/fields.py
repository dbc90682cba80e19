"""What each field is worth, what to do on it, and whether to borrow on the way there."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import assert_never

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, number_of, word_of
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.challenges import challenge_worth
from tarsas.games.goals.bots.worth import Appraisal
from tarsas.games.goals.rules import RULES, after
from tarsas.games.goals.rules.fields import apply_card
from tarsas.games.goals.rules.kinds import allowing, verb_of
from tarsas.games.goals.rules.loans import BEFORE_MOVING, loans
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.transfers import opening_bid

# A few cards stand for a whole deck, which keeps a large edition quick.
_SAMPLE = 8
# The fields on which more cash can buy more.
SHOPS = allowing("train", "recruit", "build", "buy", "auction")


def arrived(state: State, seat: int, kind: str) -> State:
    """A copy in which this seat stands on a field of that kind."""
    there = state.copy()
    there.phase, there.turn, there.actor = kind, seat, seat
    return there


def offers(state: State) -> Sequence[str]:
    return RULES.phases[state.phase].moves(state)


def fairly_ordered(moves: Iterable[str], state: State) -> list[str]:
    """Rivals come clockwise from the mover, so that taking the first of equals picks on no one seat."""
    seats = len(state.clubs)
    return sorted(
        moves, key=lambda m: (number_of(m) - state.turn) % seats if m.startswith("challenge") else 0
    )


def _sample(deck: tuple[str, ...]) -> tuple[str, ...]:
    return deck[:: -(-len(deck) // _SAMPLE)]


class FieldWorths:
    """One seat's view of the fields. A move is tried by the rules themselves, on a copy."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.appraisal = Appraisal(state, seat)
        self._fields: dict[str, float] = {}

    def field(self, kind: str) -> float:
        if kind not in self._fields:
            if kind == "transfer":
                self._fields[kind] = self.field("purchase") + self.field("auction")
            else:
                there = arrived(self.state, self.seat, kind)
                self._fields[kind] = max(self.move(there, move) for move in offers(there))
        return self._fields[kind]

    def move(self, there: State, move: str) -> float:
        appraisal, edition = self.appraisal, there.edition
        match verb := verb_of(move):
            case None if move == SKIP:
                return 0.0
            case None if move.startswith("go"):
                return self.field(edition.column(there.round)[number_of(move) - 1])
            case "as":
                return self.field(word_of(move))
            case "challenge":
                return challenge_worth(appraisal, number_of(move))
            case "recruit":
                fee = edition.fields.youth.fee
                return fmean([appraisal.star(youth, fee) for youth in _sample(there.youth_deck)])
            case "auction":
                return weights.AUCTION_SHARE * fmean([self._lot(star) for star in _sample(there.star_deck)])
            case "draw":
                return fmean([self._chance_card(there, card) for card in there.chance_deck])
            case "borrow" | "train" | "collect" | "build" | "buy" | "sell" | "sign" | None:
                return appraisal.gain(after(there, move).clubs[self.seat])
        assert_never(verb)

    def best(self, moves: Iterable[str]) -> str:
        """What gains nothing is not done."""
        return max(
            fairly_ordered(moves, self.state), key=lambda move: (self.move(self.state, move), move == SKIP)
        )

    def _lot(self, star: str) -> float:
        """An auction that the caller cannot bid in only serves the rivals."""
        edition = self.state.edition
        price = max(edition.stars[star].price, opening_bid(edition, star))
        return max(0.0, self.appraisal.star(star, price)) if price <= self.appraisal.club.cash else 0.0

    def _chance_card(self, there: State, card: str) -> float:
        drawn = there.copy()
        apply_card(drawn, f"card {card}")
        return self.appraisal.gain(drawn.clubs[self.seat])


def best_offer(game: Game[State]) -> str:
    return FieldWorths(game.state, game.state.seat).best(game.legal())


def borrow_or_go(game: Game[State]) -> str:
    """Double notes are taken only for something that this very turn can buy."""
    state, seat = game.state, game.state.seat
    worths = FieldWorths(state, seat)
    fields = [move for move in game.legal() if move.startswith("go")]
    choice = worths.best(fields)
    best = worths.move(state, choice)
    column = state.edition.column(state.round)
    shops = [move for move in fields if column[number_of(move) - 1] in SHOPS]
    if not shops or worths.appraisal.club.cash >= weights.ENOUGH_CASH * worths.appraisal.rate:
        return choice
    for loan in loans(state, seat, BEFORE_MOVING):
        richer = FieldWorths(after(state, loan), seat)
        terms = min(worths.appraisal.gain(richer.appraisal.club), -weights.LEAST_DEBT * number_of(loan))
        field = richer.best(shops)
        if (worth := terms + richer.move(richer.state, field)) > best:
            choice, best = loan, worth
    return choice
