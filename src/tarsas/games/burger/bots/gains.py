"""What each thing that a player can do would gain them, their rivals' losses included."""

from tarsas.core.moves import SKIP
from tarsas.games.burger.bots.prospects import packed_orders, prospects_of
from tarsas.games.burger.bots.weights import Weights
from tarsas.games.burger.rules.diner import COUNTER_ROWS, Cards
from tarsas.games.burger.rules.hands import covers, minus, plus
from tarsas.games.burger.rules.state import Queue, State

# The turns that STOP costs: the wait for a roll that frees the pawn, and the way back from the corner.
TURNS_LOST = {"strict": 3.0, "gentle": 1.0}
# Serving is the aim of the game, so it never looks worse than this share of the guest's price.
LEAST_FOR_SERVING = 0.25
# Shares of a guest's price, added for serving and for calling one whom no rival could serve. They are
# not tuned: a bot that goes on gathering wins about as often, but keeps the whole table waiting.
EAGER_TO_SERVE = 0.4
EAGER_TO_CALL = 0.2


class Gains:
    """For the seat to move, in cards."""

    def __init__(self, state: State, weights: Weights) -> None:
        self._state, self._weights = state, weights
        self._worth = packed_orders(state.diner, state.options.scoring).worth
        self._hand = state.hands[state.turn]
        self._prospects = prospects_of(state, weights)
        self._now = [hopes.worth(hand) for hopes, hand in zip(self._prospects, state.hands, strict=True)]
        self._own = self._prospects[state.turn]
        self._rivalry = self._rivalries()
        self.cards = {
            kind: self._holding(plus(self._hand, kind)) if self._own.wants(kind) else 0.0
            for kind in state.diner.board.kinds
        }

    def serving(self, number: int, guest: str) -> float:
        rest = minus(self._hand, self._state.diner.orders[guest])
        gain = self._worth[guest] + self._change(
            number, Queue(None, 0, self._state.queues[number].waiting), rest
        )
        return max(gain, LEAST_FOR_SERVING * self._worth[guest]) + EAGER_TO_SERVE * self._worth[guest]

    def calling(self, number: int) -> float:
        """Whoever is dealt in behind is unknown, and as likely to suit a rival."""
        guest, row, waiting = self._state.queues[number]
        if guest is None:
            gain = self._change(number, Queue(waiting[0], 0, waiting[1:]), self._hand)
            return gain + EAGER_TO_CALL * self._worth[waiting[0]] * self._alone_could_serve(waiting[0])
        queue = Queue(guest, row + 1, waiting) if row + 1 < len(COUNTER_ROWS) else Queue(None, 0, waiting)
        return self._change(number, queue, self._hand)

    def meeting(self, rival: int) -> tuple[float, str]:
        """The best thing to do to this rival, and its gain."""
        hand, rivalry = self._state.hands[rival], self._rivalry[rival]
        choices = [(rivalry * self._stop(), f"stop {rival}")]
        for kind in sorted(hand):
            loss = self._now[rival] - self._prospects[rival].worth(minus(hand, {kind: 1}))
            choices.append((self.cards[kind] + rivalry * loss, f"steal {rival} {kind}"))
        return max(choices)

    def being_met(self) -> float:
        """The loss if a rival lands on this pawn. A stolen card counts twice, since the rival has it."""
        theft = max([-self._holding(minus(self._hand, {kind: 1})) for kind in self._hand], default=0.0)
        return max(self._stop(), 2 * theft)

    def trading(self) -> tuple[float, str]:
        """The two cards that are missed least for the one that is needed most, unless that is a loss."""
        hand, given = self._hand, []
        for _ in range(2):
            if not hand:
                return 0.0, SKIP
            kind = max(sorted(hand), key=lambda kind: self._own.worth(minus(hand, {kind: 1})))
            hand = minus(hand, {kind: 1})
            given.append(kind)
        taken = max(self.cards, key=self.cards.__getitem__)
        gain = self._holding(plus(hand, taken))
        return (gain, f"trade {min(given)} {max(given)} {taken}") if gain > 0 else (0.0, SKIP)

    def _alone_could_serve(self, guest: str) -> bool:
        state = self._state
        order = state.diner.orders[guest]
        return [seat for seat, hand in enumerate(state.hands) if covers(hand, order)] == [state.turn]

    def _holding(self, hand: Cards) -> float:
        return self._own.worth(hand) - self._now[self._state.turn]

    def _stop(self) -> float:
        return self._weights.turn_on_stop * TURNS_LOST[self._state.options.stop]

    def _change(self, number: int, queue: Queue, hand: Cards) -> float:
        gain = self._own.worth_if(hand, number, queue) - self._now[self._state.turn]
        for rival, rivalry in self._rivalry.items():
            after = self._prospects[rival].worth_if(self._state.hands[rival], number, queue)
            gain += rivalry * (self._now[rival] - after)
        return gain

    def _rivalries(self) -> dict[int, float]:
        """How much each rival's loss counts: most for the leader's, and more with a lead to defend."""
        state, worth = self._state, self._worth
        standings = [
            sum([worth[guest] for guest in served]) + hopes
            for served, hopes in zip(state.served, self._now, strict=True)
        ]
        rivals = {seat: standing for seat, standing in enumerate(standings) if seat != state.turn}
        at_stake = 1 + state.to_come * sum(worth.values()) / len(worth)
        for guest, _, waiting in state.queues:
            at_stake += sum([worth[other] for other in (guest, *waiting) if other])
        lead = max(-1.0, min(1.0, (standings[state.turn] - max(rivals.values())) / at_stake))
        in_all = self._weights.rivalry * (1 + self._weights.lead * lead)
        return {
            seat: in_all * (1 + standing) / (len(rivals) + sum(rivals.values()))
            for seat, standing in rivals.items()
        }
