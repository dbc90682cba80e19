"""Taking notes of one game."""

from collections import Counter

from tarsas.core.events import Event
from tarsas.games.burger.rules import events
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import revenue
from tarsas.spec.study import MECHANISMS, Notes

# The player's own turns at which the curve of takings has a point.
TURNS_FOLLOWED = range(5, 151, 5)
# What players do to each other and to their cards.
DEEDS = {events.Stole: "steal", events.SentToStop: "stop", events.Traded: "trade"}


class Watcher:
    def __init__(self, state: State, notes: Notes) -> None:
        self._state, self._notes = state, notes
        self._turns = [0] * len(state.names)
        self._fetched: list[tuple[int, str]] = []
        self._deeds: Counter[str] = Counter()
        self._hands = state.hands.copy()
        # By measure and ingredient.
        self._peaks: Counter[tuple[str, str]] = Counter()

    def hear(self, event: Event) -> None:
        match event:
            case events.Rolled(seat):
                self._turns[seat] += 1
                if self._turns[seat] in TURNS_FOLLOWED:
                    self._notes.add("takings", revenue(self._state, seat), str(self._turns[seat]))
            case events.Moved(seat, _, str(kind)):
                self._fetched.append((seat, kind))
            case events.Served(seat) if len(self._state.served[seat]) == 1:
                self._notes.sample("first-guest", self._turns[seat])
            case _ if type(event) in DEEDS:
                self._deeds[DEEDS[type(event)]] += 1

    def look(self) -> None:
        if self._state.hands == self._hands:
            return
        hands = self._hands = self._state.hands.copy()
        for kind in {kind for hand in hands for kind in hand}:
            held = [hand.get(kind, 0) for hand in hands]
            singles = sum(cards % 2 for cards in held)
            now = {
                "cards-in-use": sum(held),
                "singles-in-use": singles,
                "doubles-in-use": (sum(held) - singles) // 2,
            }
            for measure, cards in now.items():
                self._peaks[measure, kind] = max(self._peaks[measure, kind], cards)

    def finish(self) -> None:
        state, notes, winners = self._state, self._notes, self._state.winners
        fetched = Counter(kind for _, kind in self._fetched)
        for kind in state.diner.board.kinds:
            notes.add("field-visits", fetched[kind], kind)
            for measure in ("cards-in-use", "singles-in-use", "doubles-in-use"):
                notes.sample(measure, self._peaks[measure, kind], kind)
        for seat, kind in self._fetched:
            notes.credit("field-worth", seat, winners, kind)
        for seat, served in enumerate(state.served):
            for guest in served:
                notes.add("guest-served", True, guest)
                notes.credit("guest-worth", seat, winners, guest)
        for guest in state.left:
            notes.add("guest-served", False, guest)
        if not winners:
            return
        notes.sample("turns", max(self._turns))
        notes.add("no-guest", not all(state.served))
        notes.add("walk-outs", len(state.left))
        for deed in DEEDS.values():
            notes.add("deeds", self._deeds[deed], deed)
            notes.add(MECHANISMS, self._deeds[deed] > 0, deed)
