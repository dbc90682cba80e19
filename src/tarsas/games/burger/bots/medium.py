"""A practised player: takes the best gain on offer, or stands where the next roll promises most."""

import math
from random import Random

from tarsas.core.game import Game
from tarsas.core.moves import word_of
from tarsas.games.burger.bots.distances import distances
from tarsas.games.burger.bots.gains import Gains
from tarsas.games.burger.bots.weights import WEIGHTS, Weights
from tarsas.games.burger.rules.board import DIE, START, STOP
from tarsas.games.burger.rules.guests import can_serve
from tarsas.games.burger.rules.meeting import rivals_met
from tarsas.games.burger.rules.moving import LEAVES_STOP
from tarsas.games.burger.rules.state import State

# A smaller gain is not worth a walk.
TRIFLE = 1e-6
# How many of the best prizes draw a pawn from afar.
PRIZES_HEADED_FOR = 3
TURNS_WITHIN_SIGHT = 3


def choose(game: Game[State], rng: Random, weights: Weights = WEIGHTS) -> str:
    state = game.state
    gains = Gains(state, weights)
    if state.phase == "meet":
        return max(map(gains.meeting, rivals_met(state)))[1]
    if state.phase != "move":
        return gains.trading()[1]
    kitchen = Kitchen(state, gains, weights)
    legal = game.legal()
    if kitchen.is_idle:
        # Players who all wait for another to call would wait for ever.
        calls = [move for move in legal if move in state.diner.queue_called]
        plain = [move for move in legal if word_of(move) in state.diner.board.plain]
        legal = calls or plain or legal
    return max(legal, key=kitchen.score)


class Kitchen:
    """The floor as the seat to move sees it: a prize on some fields, and on the others a way to one."""

    def __init__(self, state: State, gains: Gains, weights: Weights) -> None:
        self._state, self._gains, self._weights = state, gains, weights
        self._distances = distances(state.diner)
        board, seat = state.diner.board, state.turn
        cards = {field: gains.cards[kind] for field, kind in board.ingredients.items()}
        if sum(state.hands[seat].values()) > 1:
            cards[START] = gains.trading()[0]
        cards = {field: gain for field, gain in cards.items() if gain > TRIFLE}
        tills = {
            board.tills[number]: gains.serving(number, queue.at_counter)
            for number, queue in enumerate(state.queues)
            if queue.at_counter and can_serve(state, seat, number)
        }
        self.is_idle = not cards and not tills
        next_gain = max(cards.values(), default=0.0)
        self._prizes = {field: gain + weights.after_card * next_gain for field, gain in cards.items()}
        self._prizes |= {field: gain + weights.after_serving * next_gain for field, gain in tills.items()}
        freed = len(LEAVES_STOP) / len(DIE) if state.options.stop == "strict" else 1.0
        # Where each rival's rolls lead, and the chance that the pawn may move at all.
        self._hunters = [
            (self._distances.rolls[field], freed if field == STOP else 1.0)
            for rival, field in enumerate(state.at)
            if rival != seat
        ]
        self._meetings: dict[str, float] = {}
        for rival, field in enumerate(state.at):
            if rival != seat and field in board.plain:
                gain = gains.meeting(rival)[0] + weights.after_meeting * next_gain
                self._meetings[field] = max(gain, self._meetings.get(field, 0.0))
        hoped_for = self._prizes | {field: weights.pursuit * gain for field, gain in self._meetings.items()}
        self._best_first = sorted(hoped_for.items(), key=lambda prize: -prize[1])
        self._routes = [
            (prize, self._distances.turns_to(field))
            for field, prize in self._best_first
            if field in self._prizes
        ][:PRIZES_HEADED_FOR]
        self._fear = weights.caution * gains.being_met() / len(self._hunters)

    def score(self, move: str) -> float:
        state = self._state
        if (number := state.diner.queue_called.get(move)) is not None:
            return (
                self._gains.calling(number) + self._weights.impatience + self._standing(state.at[state.turn])
            )
        field = word_of(move)
        if field in self._meetings:
            return max(self._meetings[field], self._standing(field))
        return self._prizes[field] if field in self._prizes else self._standing(field)

    def _standing(self, field: str) -> float:
        """The best prize that each roll would reach from here, or else a later one, less the danger."""
        delay, reach = self._weights.delay, self._distances.rolls[field]
        later, walk = 0.0, math.inf if self._routes else 0.0
        # Loops, since `max` and `min` of lists take three times as long on this hot path.
        for prize, route in self._routes:
            turns = route[field]
            if (delayed := prize * delay**turns) > later:
                later = delayed
            if turns < walk:
                walk = turns
        total, rolls_used = later * len(DIE), 0
        for goal, prize in self._best_first:
            if prize <= later:
                break
            rolls = reach.get(goal, 0) & ~rolls_used
            total += (prize - later) * rolls.bit_count()
            rolls_used |= rolls
        remoteness = self._weights.long_walk * max(0.0, walk - TURNS_WITHIN_SIGHT)
        return delay * total / len(DIE) - remoteness - self._danger(field)

    def _danger(self, field: str) -> float:
        if field not in self._state.diner.board.plain:
            return 0.0
        met = 0.0
        for rolls, free in self._hunters:
            met += rolls.get(field, 0).bit_count() / len(DIE) * free
        return self._fear * met
