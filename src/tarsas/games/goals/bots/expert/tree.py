"""The tree of one turn, played by the rules: loan, field, offer, draw, challenge, result and goal cards."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from tarsas.core.moves import SKIP, number_of, word_of
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.expert.features import BEFORE_THE_TURNS
from tarsas.games.goals.bots.expert.form import form_of
from tarsas.games.goals.bots.expert.results import results
from tarsas.games.goals.bots.fields import SHOPS, fairly_ordered, offers
from tarsas.games.goals.bots.mission import open_conditions
from tarsas.games.goals.bots.strength import chance_of
from tarsas.games.goals.rules import RULES, after
from tarsas.games.goals.rules.kinds import VERBS
from tarsas.games.goals.rules.money import THOUSAND, Money, down_to_thousand
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.training import TAUGHT
from tarsas.games.goals.rules.transfers import least_bid
from tarsas.games.goals.rules.turn import free_fields
from tarsas.search.expectimax import Chance, Leaf, MaxNode, Subtree

CHOOSING_A_FIELD = ("go", "borrow-or-go")
ON_THE_PITCH = ("lineup", "bet", "kickoff", "step", "roll", "reroll", "penalty")
_TURN_IS_OVER = {*BEFORE_THE_TURNS, *CHOOSING_A_FIELD, "over"}
# The camp and the transfer field offer all that these do.
_LESSER_JOKERS = {f"as {kind}" for kind in ("attack", "defence", "speed", "teamwork", "purchase")}
# The cards that stand for a deck in a rough tree.
ROUGH_BREADTH = 4
_RIVALS_TRIED = 2
_LOTS_TRIED = 3
_MOST_OFFERS = 16


def sold(state: State, buyer: int | None, price: Money = 0) -> State:
    """The auction in progress, over."""
    last = state.copy()
    last.bid, last.bidder = price, buyer
    last.queue = (state.seat,) if buyer is None else (state.seat, buyer)
    return after(last, SKIP)


class Tree:
    """`breadth` is how many cards stand for a deck. `odds` is dark's chance, if better known than by form.

    A rough tree tries only the largest loan and the longest courses, and two scores for each result.
    """

    def __init__(
        self,
        state: State,
        rng: Random,
        breadth: int,
        odds: Callable[[State], float] | None = None,
        rough: bool = False,
    ) -> None:
        self._form, self._rng, self._breadth, self._rough = form_of(state.edition), rng, breadth, rough
        self._odds = odds or self._odds_by_form

    def decision(self, state: State, moves: Iterable[str]) -> MaxNode[State]:
        """These moves of the seat to move, each to the end of the turn. Of equals, `skip` comes first."""
        ordered = sorted(moves, key=lambda move: move != SKIP)
        return MaxNode(state.seat, {move: self._after(state, move) for move in ordered})

    def fields(self, state: State) -> MaxNode[State]:
        """The turn from its start. Of equal fields the topmost is tried, and a loan where it is of use."""
        club, column = state.clubs[state.seat], state.edition.column(state.round)
        hoarding = any(condition.stat == "cash" for condition in open_conditions(state, club) or ())
        poor = club.cash < weights.ENOUGH_CASH * weights.going_rate(state.edition)
        goes: dict[str, str] = {}
        for go in free_fields(state):
            goes.setdefault(column[number_of(go) - 1], go)
        shops = [go for kind, go in goes.items() if hoarding or (poor and kind in SHOPS)]
        loans = [move for move in offers(state) if move.startswith("borrow") and shops]
        borrowing = {
            loan: self.decision(after(state, loan), shops) for loan in loans[-1 if self._rough else 0 :]
        }
        return MaxNode(state.seat, {**self.decision(state, goes.values()).moves, **borrowing})

    def rest(self, state: State) -> Subtree[State]:
        """What is left of a turn that has begun. It may change the state."""
        while (phase := state.phase) not in _TURN_IS_OVER:
            if phase in ON_THE_PITCH:
                ends = results(state, self._form, self._odds(state), self._rough)
                return Chance([(weight, self.rest(end)) for weight, end in ends])
            if phase == "star-bid":
                return self._auction(state)
            moves = self._worth_trying(state)
            if len(moves) == 1:
                RULES.phases[phase].play(state, moves[0])
            elif isinstance(state.actor, int):
                return self.decision(state, moves)
            else:
                return Chance([(1, self._after(state, move)) for move in moves])
        return Leaf(state)

    def _after(self, state: State, move: str) -> Subtree[State]:
        later = after(state, move)
        if state.phase == "borrow-or-go" and later.phase == "go" and len(later.moved) == len(state.moved):
            return self.fields(later)
        if later.still_to_do == "auction":
            # An auction is seldom worth much to its caller, and would multiply the tree.
            later.still_to_do = None
        return self.rest(later)

    def _worth_trying(self, state: State) -> Sequence[str]:
        moves = offers(state)
        match state.phase:
            case "market-refill":
                return [self._rng.choice(moves)]
            case "chance-card" | "youth-card" | "auction-card":
                most = _LOTS_TRIED if state.phase == "auction-card" else self._breadth
                return moves if len(moves) <= most else self._rng.sample(moves, most)
            case "match" | "challenge-another":
                rivals = sorted(
                    [move for move in fairly_ordered(moves, state) if move != SKIP],
                    key=lambda move: self._form.strength(state.clubs[number_of(move)]),
                )
                return [SKIP, *rivals[:_RIVALS_TRIED]] if state.phase == "match" else rivals[:1]
            case "joker":
                return [move for move in moves if move not in _LESSER_JOKERS and move != SKIP]
            case "transfer":
                moves = [move for move in moves if move != "auction"]
            case camp if self._rough and camp in TAUGHT:
                return [SKIP, *([move for move in moves if move.count(" ") > 1] or moves[:-1])]
            case kind if "collect" in VERBS.get(kind, ()):
                return moves[:-1]
        if len(moves) > _MOST_OFFERS and {"buy", "sell"}.intersection(VERBS.get(state.phase, ())):
            prices = state.edition.footballers
            by_price = sorted(moves[:-1], key=lambda move: prices[word_of(move)].price)
            return [SKIP, *by_price[:: -(-len(by_price) // _MOST_OFFERS)]]
        return moves

    def _auction(self, state: State) -> Subtree[State]:
        """Of the caller and its richest rival, whoever can outbid the other may have the star."""
        assert state.lot is not None
        cash = [club.cash for club in state.clubs]
        rival = max([seat for seat in range(len(cash)) if seat != state.turn], key=cash.__getitem__)
        poorer, richer = sorted((rival, state.turn), key=cash.__getitem__)
        dearest = down_to_thousand(int(weights.OVER_THE_PRICE * state.edition.stars[state.lot].price))
        price = max(least_bid(state), min(dearest, cash[poorer] + THOUSAND, cash[richer]))
        standing = self.rest(sold(state, state.bidder, state.bid))
        offers = [
            MaxNode(seat, {SKIP: standing, "bid": self.rest(sold(state, seat, price))})
            for seat in (richer, poorer)
            if cash[seat] >= price and seat in state.queue
        ]
        return Chance([(1, offer) for offer in offers]) if offers else standing

    def _odds_by_form(self, state: State) -> float:
        dark, light = (self._form.strength(state.clubs[seat]) for seat in state.playing.seats)
        return chance_of(dark - light)
