"""The victory track: goal cards, the mission on field 6, and the cup (rules 30–33)."""

from collections.abc import Sequence

from tarsas.core.events import Won
from tarsas.core.moves import SKIP, number_of
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.conditions import all_hold
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.events import Advanced, MissionChecked, Redeemed
from tarsas.games.goals.rules.loans import instalment
from tarsas.games.goals.rules.rounds import end_activity
from tarsas.games.goals.rules.state import State, only_continue

MISSION_LEADS_TO = 9
# Goal cards handed in, and the further fields that they buy (rule 30).
EXCHANGE = {"standard": {3: 1, 5: 2}, "slow": {7: 1}}


def exchanges(state: State) -> Sequence[str]:
    held = state.clubs[state.seat].goal_cards
    return (*[f"redeem {cards}" for cards in EXCHANGE[state.options.exchange] if cards <= held], SKIP)


def redeem(state: State, move: str) -> None:
    """One exchange a win, chosen before the pawn moves."""
    state.phase, state.steps = "advance", 1
    if move != SKIP:
        cards = number_of(move)
        fields = EXCHANGE[state.options.exchange][cards]
        state.clubs[state.seat].goal_cards -= cards
        state.steps += fields
        if state.tell:
            state.tell(Redeemed(state.seat, cards, fields))


def mission_met(state: State, seat: int) -> bool:
    mission = state.clubs[seat].mission
    return mission is not None and all_hold(state, seat, state.edition.missions[mission])


def advance(state: State, move: str) -> None:
    """One step. On field 6 the mission is checked before the field pays (rule 32)."""
    seat = state.seat
    club = state.clubs[seat]
    club.victory += 1
    state.steps -= 1
    if club.victory == MISSION_FIELD:
        met = mission_met(state, seat)
        if state.tell:
            state.tell(MissionChecked(seat, club.mission, met, 0 if met else state.steps))
        if met:
            _pay(state, seat, club)
            club.victory = MISSION_LEADS_TO
        else:
            state.steps = 0
    _pay(state, seat, club)
    if club.victory >= state.options.target:
        state.phase, state.actor, state.winners, state.steps = "over", None, (seat,), 0
        if state.tell:
            state.tell(Won(state.winners))
    elif not state.steps:
        end_activity(state)


def _pay(state: State, seat: int, club: Club) -> None:
    """Every field stepped on pays its sum less the instalment, and never less than 0 (rule 31)."""
    pay, due = state.edition.board.victory[club.victory], instalment(state.edition, club.notes)
    net = max(0, pay - due)
    club.cash += net
    if state.tell:
        state.tell(Advanced(seat, net, club.victory, pay, due))


def scores(state: State) -> list[tuple[int, ...]]:
    """Before anyone has the cup, the standings go by victory field, then goal cards."""
    return [(club.victory, club.goal_cards) for club in state.clubs]


REDEEM = Phase(exchanges, redeem)
ADVANCE = Phase(only_continue, advance)
