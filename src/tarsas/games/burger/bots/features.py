"""What the expert's network sees. No feature names a field, a card or a price, so it suits any edition.

Axes are named by letters: g is a guest, p and q are players, k is a kind, r is a roll, n is a position.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tarsas.games.burger.bots.distances import distances
from tarsas.games.burger.bots.prospects import menu_of
from tarsas.games.burger.rules.board import DIE, START, STOP
from tarsas.games.burger.rules.diner import COUNTER_ROWS, Diner
from tarsas.games.burger.rules.moving import LEAVES_STOP
from tarsas.games.burger.rules.state import Queue, State
from tarsas.search.claims import Array, Sight

# Counts of cards are cut off here, so that a huge order looks like the largest that the network knows.
MANY = 8
# A rough rating of a player's interest in a guest, which only sorts out which features speak of which guest.
CARD_MISSING, GUEST_AHEAD, RACE = 0.75, 0.65, 0.55

Table = NDArray[Any]


class Floor:
    """An empty kitchen as tables, with the field that a pawn stands on as the last axis."""

    def __init__(self, diner: Diner, stop: str) -> None:
        board, apart = diner.board, distances(diner)
        self.number = {field: number for number, field in enumerate(board.fields)}
        rolls = np.array([[apart.rolls[at].get(goal, 0) for at in board.fields] for goal in board.fields])
        reach = rolls[:, None] >> np.arange(len(DIE))[:, None] & 1
        if stop == "strict":
            reach[:, [roll not in LEAVES_STOP for roll in DIE], self.number[STOP]] = 0
        near = {
            goal: [1 / apart.turns_to(goal)[at] for at in board.fields]
            for goal in (*board.ingredients, *board.tills, START)
        }
        sources = [[at for at, its in board.ingredients.items() if its == kind] for kind in board.kinds]
        plain = np.array([field in board.plain for field in board.fields])
        tills = [self.number[till] for till in board.tills]
        self.fetches = _floats([reach[[self.number[at] for at in fields]].max(axis=0) for fields in sources])
        self.near_kind = 2 * _floats([np.max([near[at] for at in fields], axis=0) for fields in sources])
        self.serves = _floats(reach[tills].mean(axis=1))
        self.near_till = 2 * _floats([near[till] for till in board.tills])
        self.meets = _floats(reach.mean(axis=1) * plain[:, None])
        self.traits = _floats(
            [
                plain,
                [field in board.ingredients for field in board.fields],
                [field == START for field in board.fields],
                [field == STOP and stop == "strict" for field in board.fields],
                2 * reach[self.number[START]].mean(axis=0),
                2 * np.array(near[START]),
                self.near_kind.mean(axis=0),
                [stop == "strict"] * len(plain),
                [1] * len(plain),
            ]
        )


floor_of = lru_cache(maxsize=16)(Floor)


class Eye:
    """Sees the guests on one position's board, in any position that follows from it without a deal."""

    def __init__(self, root: State) -> None:
        self._floor = floor_of(root.diner, root.options.stop)
        self._kinds = root.diner.board.kinds
        lines = [guests_in(queue) for queue in root.queues]
        self.guests = [guest for line in lines for guest in line]
        self._queue = np.array([number for number, line in enumerate(lines) for _ in line])
        self._from_the_back = _floats([place for line in lines for place in range(len(line), 0, -1)])[:, None]
        worth = menu_of(root.diner, root.options.scoring).worth
        self.worth = _floats([worth[guest] for guest in self.guests])
        orders = [root.diner.orders[guest] for guest in self.guests]
        self._orders = _floats([[order.get(kind, 0) for order in orders] for kind in self._kinds])
        self._size = self._orders.sum(axis=0)[:, None, None]
        # Orders in unary: `_nth[g, level, k]` says whether the guest wants more than `level` of the kind.
        self._levels = np.arange(self._orders.max(), dtype=np.float32)[:, None, None, None]
        self._nth = _floats(self._orders.T[:, None] > self._levels[:, 0, 0]).reshape(len(orders), -1)

    def see(self, states: Sequence[State]) -> Sight:
        """Each state is at the start of a turn, or over."""
        floor, seats = self._floor, len(states[0].at)
        at = np.array([[floor.number[state.at[seat]] for state in states] for seat in range(seats)])
        wait = _floats((np.arange(seats)[:, None] - [state.turn for state in states]) % seats)
        hands = self._hands(states)
        ahead, row = self._places(states)
        here = _floats(ahead >= 0)
        called = _floats((ahead == 0) & (row >= 0))
        worth = np.minimum(self.worth, MANY)[:, None, None] * here

        lack = np.minimum(self._lack(hands), MANY)
        ready = lack == 0
        race = RACE**lack
        race /= race.sum(axis=1, keepdims=True)
        nearness = (worth + 0.1 * here) * GUEST_AHEAD**ahead * (0.85 + 0.15 * called) * race
        interest = nearness * CARD_MISSING**lack
        first, second, planned_lack = self._plan(hands, lack, nearness)
        # By level, k, p and n: the card that a player would add to each pile, and the one on top of it.
        next_card, top_card = _floats(hands == self._levels), _floats(hands == self._levels + 1)
        cared = self._by_card(interest * (0.5 + first + 0.5 * second))
        gain, loss = (cared * next_card).sum(axis=0), (cared * top_card).sum(axis=0)
        spare = np.maximum(hands - (self._by_card(here) > 0).sum(axis=0), 0).sum(axis=0)

        fetches = floor.fetches.take(at, axis=2)
        near_kind = floor.near_kind.take(at, axis=1)
        # By p, q and n: that p's roll leads to q, and that it does so before q has moved on.
        meets = floor.meets[at[None], at[:, None]]
        threat = meets * (wait[:, None] < wait[None])
        exposure, attack = threat.sum(axis=0), threat.sum(axis=1)
        held = _floats(hands > 0)
        loot = threat * ((gain[:, :, None] + loss[:, None]) * held[:, None]).max(axis=0)
        stealable = self._by_guest(next_card * np.einsum("pqn,kqn->kpn", threat, held))
        at_risk = self._by_guest(top_card)
        fetching = np.minimum(self._by_guest(next_card[:, :, None] * fetches), 1).mean(axis=1)
        serving = floor.serves[self._queue].take(at, axis=1)
        lack_ahead = np.roll(lack, 1, axis=0) * (ahead > 0)
        traits = floor.traits.take(at, axis=1)
        on_plain = traits[0]

        pairs = [
            -0.4 * lack,
            ready,
            lack == 1,
            lack == 2,
            np.minimum(self._size, MANY) / 4,
            self._size == 1,
            worth / 4,
            called,
            called * row / 2,
            called * (row == len(COUNTER_ROWS) - 1),
            ahead / 2,
            ahead == 0,
            (ahead > 0) * (row + 1) / 3,
            lack_ahead / 3,
            (lack_ahead == 0) & (ahead > 0),
            2 * race,
            interest,
            first,
            second,
            np.minimum(planned_lack - lack, 3) / 2,
            planned_lack == 0,
            np.minimum(at_risk, MANY) / 3,
            2 * np.minimum(at_risk, 1) * exposure,
            np.minimum(self._by_guest(next_card * (held.sum(axis=1, keepdims=True) > held)), MANY) / 2,
            2 * np.minimum(stealable, attack),
            2 * fetching,
            self._by_guest(next_card * near_kind) / np.maximum(self._by_guest(next_card), 1),
            3 * serving * ready * called,
            floor.near_till[self._queue].take(at, axis=1) * ready,
            2 * serving * (lack <= 1),
            ready * on_plain * (ahead == 0) * (1 - called),
        ]
        players = [
            *traits,
            wait == 0,
            wait / (seats - 1),
            np.full(wait.shape, 2 / seats),
            here.sum(axis=0) / 8,
            2 * exposure,
            2 * attack,
            2 * (meets.sum(axis=0) - exposure),
            2 * (meets.sum(axis=1) - attack),
            np.minimum(loot.sum(axis=0), 3),
            np.minimum(loot.sum(axis=1), 3),
            np.minimum((gain[:, None] * fetches).max(axis=0).mean(axis=0), 3),
            np.minimum((gain * near_kind).max(axis=0), 6) / 2,
            np.minimum(loss.max(axis=0), 6) / 2,
            np.minimum(hands.sum(axis=0), 2 * MANY) / 5,
            np.minimum(spare, MANY) / 2,
            spare >= 2,
        ]
        return Sight(_stacked(pairs, lack.shape), _stacked(players, wait.shape), (worth + here)[:, 0] / 24)

    def _hands(self, states: Sequence[State]) -> Array:
        """By k, p and n. Copies of a state share their hands, so few are distinct."""
        distinct = {id(hand): hand for state in states for hand in state.hands}
        place = {key: number for number, key in enumerate(distinct)}
        counts = _floats([[hand.get(kind, 0) for hand in distinct.values()] for kind in self._kinds])
        places = np.array([place[id(hand)] for state in states for hand in state.hands])
        return counts.take(places.reshape(len(states), -1).T, axis=1)

    def _places(self, states: Sequence[State]) -> tuple[Array, Array]:
        """The guests ahead of each, or −1 if it is gone; the row of the one at its counter, or −1 for none."""
        distinct: dict[tuple[Queue, ...], int] = {}
        places = [distinct.setdefault(tuple(state.queues), len(distinct)) for state in states]
        lines = _floats(
            [
                [(len(waiting) + 1, row) if guest else (len(waiting), -1) for guest, row, waiting in queues]
                for queues in distinct
            ]
        )
        length, row = lines.T[:, self._queue].take(places, axis=2)
        return np.maximum(length - self._from_the_back, -1)[:, None], row[:, None]

    def _plan(self, hands: Array, lack: Array, nearness: Array) -> tuple[Array, Array, Array]:
        """Each player's two most promising orders, and what every order lacks once those ahead have theirs."""
        numbers, chosen = np.arange(len(lack))[:, None, None], []
        for _ in range(2):
            best = (nearness * CARD_MISSING**lack).argmax(axis=0)
            chosen.append(_floats((numbers == best) & (nearness > 0)))
            nearness = nearness * (1 - chosen[-1])
            hands = np.maximum(hands - self._orders.take(best, axis=1), 0)
            lack = np.where(nearness > 0, np.minimum(self._lack(hands), MANY), lack)
        return chosen[0], chosen[1], lack

    def _lack(self, hands: Array) -> Array:
        return self._by_guest(_floats(hands <= self._levels))

    def _by_guest(self, by_card: Array) -> Array:
        """Sums what is given by level and kind over the cards of each order."""
        return (self._nth @ by_card.reshape(self._nth.shape[1], -1)).reshape(-1, *by_card.shape[2:])

    def _by_card(self, by_guest: Array) -> Array:
        """Sums what is given by guest over the orders that each level and kind is in."""
        sums = self._nth.T @ by_guest.reshape(len(by_guest), -1)
        return sums.reshape(len(self._levels), -1, *by_guest.shape[1:])


def guests_in(queue: Queue) -> tuple[str, ...]:
    return (queue.at_counter, *queue.waiting) if queue.at_counter else queue.waiting


def _floats(values: object) -> Array:
    return np.ascontiguousarray(values, np.float32)


def _stacked(features: Sequence[Table], shape: tuple[int, ...]) -> Array:
    stack = np.empty((len(features), *shape), np.float32)
    for number, feature in enumerate(features):
        stack[number] = feature
    return stack
