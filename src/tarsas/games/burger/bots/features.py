"""What the expert's network sees. No feature names a field, a card or a price, so it suits any edition.

Axes are named as in crowd.py.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tarsas.games.burger.bots.crowd import Crowd
from tarsas.games.burger.bots.floor import floats, floor_of
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.games.burger.rules.state import State
from tarsas.search.claims import Array, Inputs, coarse

# Counts are held to this, so that a huge order looks like the largest that the network knows.
MANY = 8
# Up to this many missing cards are counted as they are, however long the order is.
FEW = 3
# A rough rating of a player's interest in a guest, which only sorts out which features speak of which guest.
# They are tables of powers, since NumPy's own powers differ in the last bit from one processor to another.
CARD_MISSING, GUEST_AHEAD, RACE = (
    floats([base**count for count in range(MANY + 1)]) for base in (0.75, 0.65, 0.55)
)


def see(crowd: Crowd, states: Sequence[State]) -> Inputs:
    """Each state is at the start of a turn, or over. The factors bring the features to about 1."""
    floor, seats = floor_of(states[0].diner, states[0].options.stop), len(states[0].at)
    at = np.array([[floor.number[state.at[seat]] for state in states] for seat in range(seats)])
    wait = floats((np.arange(seats)[:, None] - [state.turn for state in states]) % seats)
    hands = crowd.hands(states)
    ahead, row = crowd.places(states)
    here, called = floats(ahead >= 0), floats((ahead == 0) & (row >= 0))
    worth = np.minimum(crowd.worth, MANY)[:, None, None] * here
    numbers = np.arange(len(crowd.guests))

    depth = crowd.depth(hands)
    next_card, top_card = floats(depth == 0), floats(depth == 1)
    lack = _lack(crowd, depth)
    ready = lack == 0
    race = _power(RACE, lack)
    race /= race.sum(axis=1, keepdims=True)
    nearness = (worth + 0.1 * here) * _power(GUEST_AHEAD, ahead) * (0.85 + 0.15 * called) * race
    interest = nearness * _power(CARD_MISSING, lack)
    first, second, planned_lack = _plan(crowd, hands, lack, nearness)
    cared = crowd.by_card(coarse(interest * (0.5 + first + 0.5 * second)))
    gain, loss = crowd.by_kind(cared * next_card), crowd.by_kind(cared * top_card)
    spare = np.maximum(hands - crowd.by_kind(floats(crowd.by_card(here) > 0)), 0).sum(axis=0)

    # By p, q and n: that p's roll leads to q, and that it does so before q has moved on.
    meets = floor.meets[at[None], at[:, None]]
    threat = meets * (wait[:, None] < wait[None])
    exposure, attack = threat.sum(axis=0), threat.sum(axis=1)
    held = floats(hands > 0)
    loot = threat * ((gain[:, :, None] + loss[:, None]) * held[:, None]).max(axis=0)
    in_rival_hands = crowd.by_guest(next_card * (held.sum(axis=1, keepdims=True) > held)[crowd.kind])
    stealable = crowd.by_guest(next_card * np.einsum("pqn,kqn->kpn", threat, held)[crowd.kind])
    at_risk = crowd.by_guest(top_card)

    fetches, near_kind = floor.fetches.take(at, axis=2), floor.near_kind.take(at, axis=1)
    fetching = np.minimum(crowd.by_guest(next_card[:, None] * fetches[crowd.kind]), 1).mean(axis=1)
    serving, near_till, doorstep = (
        table[crowd.queue].take(at, axis=1) for table in (floor.serves, floor.near_till, floor.doorstep)
    )
    lack_ahead = lack[numbers - 1] * (ahead > 0)
    on_plain, *traits = floor.traits.take(at, axis=1)

    pairs = [
        -0.4 * lack,
        ready,
        lack == 1,
        lack == 2,
        np.minimum(crowd.size, MANY) / 4,
        crowd.size == 1,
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
        np.minimum(in_rival_hands, MANY) / 2,
        2 * np.minimum(stealable, attack),
        2 * fetching,
        crowd.by_guest(next_card * near_kind[crowd.kind]) / np.maximum(crowd.by_guest(next_card), 1),
        3 * serving * ready * called,
        near_till * ready,
        2 * serving * (lack <= 1),
        (doorstep.sum(axis=1, keepdims=True) > doorstep) * ready,
        ready * on_plain * (ahead == 0) * (1 - called),
        2 * interest.take(numbers + 1, axis=0, mode="wrap") * (crowd.from_the_back > 1)[:, None],
    ]
    players = [
        on_plain,
        *traits,
        floor.shuts_in[at[None], at[:, None]].max(axis=1),
        wait == 0,
        wait / (seats - 1),
        np.full(wait.shape, 2 / seats),
        np.minimum(here.sum(axis=0), 2 * MANY) / 8,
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
    loudness = (worth + here)[:, 0]
    loudness /= np.maximum(loudness.sum(axis=0) / 3, 24)
    return Inputs(_stacked(pairs, lack.shape), _stacked(players, wait.shape), coarse(loudness))


def _plan(crowd: Crowd, hands: Array, lack: Array, nearness: Array) -> tuple[Array, Array, Array]:
    """Each player's two most promising orders, and what every order lacks once those have theirs."""
    numbers, chosen = np.arange(len(lack))[:, None, None], []
    for _ in range(2):
        best = (nearness * _power(CARD_MISSING, lack)).argmax(axis=0)
        chosen.append(floats((numbers == best) & (nearness > 0)))
        nearness = nearness * (1 - chosen[-1])
        hands = np.maximum(hands - crowd.orders.take(best, axis=1), 0)
        lack = np.where(nearness > 0, _lack(crowd, crowd.depth(hands)), lack)
    return chosen[0], chosen[1], lack


def _lack(crowd: Crowd, depth: Array) -> Array:
    """The cards missing from each order. Those of a huge one are squeezed, so that each still counts."""
    lack = crowd.by_guest(floats(depth <= 0))
    squeezed = FEW + np.maximum(lack - FEW, 0) * ((MANY - FEW) / np.maximum(crowd.size - FEW, 1))
    return floats(np.minimum(lack, squeezed))


def _power(powers: Array, counts: Array) -> Array:
    return powers.take(counts.astype(np.intp))


def _stacked(features: Sequence[NDArray[Any]], shape: tuple[int, ...]) -> Array:
    stack = np.empty((len(features), *shape), np.float32)
    for number, feature in enumerate(features):
        stack[number] = feature
    return coarse(stack)
