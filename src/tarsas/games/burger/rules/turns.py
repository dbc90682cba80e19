"""How a turn begins and ends, and how the game does (rules 5, 7, 22 and 23)."""

from tarsas.core.events import Won
from tarsas.core.rules import CHANCE
from tarsas.games.burger.rules.board import START
from tarsas.games.burger.rules.state import State

CARDS_GIVEN_IN_TRADE = 2


def may_trade(state: State) -> bool:
    """For a pawn on START."""
    return sum(state.hands[state.turn].values()) >= CARDS_GIVEN_IN_TRADE


def begin_turn(state: State, seat: int) -> None:
    state.turn = seat
    if state.at[seat] == START and may_trade(state):
        state.phase, state.actor = "trade", seat
    else:
        state.phase, state.actor = "roll", CHANCE


def end_turn(state: State) -> None:
    if state.calls:
        begin_turn(state, (state.turn + 1) % len(state.at))
    else:
        _end_game(state)


def _end_game(state: State) -> None:
    final = scores(state)
    state.phase, state.actor = "over", None
    state.winners = tuple(seat for seat, score in enumerate(final) if score == max(final))
    if state.tell:
        state.tell(Won(state.winners))


def revenue(state: State, seat: int) -> int:
    return sum(state.diner.prices[guest] for guest in state.served[seat])


def scores(state: State) -> list[tuple[int, ...]]:
    """The best takings win, or by option the most guests (rule 23)."""
    if state.options.scoring == "guests":
        return [(len(served),) for served in state.served]
    return [(revenue(state, seat),) for seat in range(len(state.served))]
