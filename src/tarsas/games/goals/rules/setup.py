"""Missions, the market and the first loans (rules 1–3)."""

from collections.abc import Sequence

from tarsas.core.moves import ONLY_SKIP, SKIP, number_of, word_of
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.edition import COPIES_OF_A_MISSION
from tarsas.games.goals.rules.events import Declined, MissionDrawn
from tarsas.games.goals.rules.loans import OPENING, borrow, loans
from tarsas.games.goals.rules.rounds import begin_round
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.transfers import deal_to_market, star_draws


def copies_left(state: State, mission: str) -> int:
    return COPIES_OF_A_MISSION - [club.mission for club in state.clubs].count(mission)


def weight(state: State, move: str) -> int:
    return copies_left(state, word_of(move)) if state.phase == "mission" else 1


def missions(state: State) -> Sequence[str]:
    return tuple([f"mission {mission}" for mission in state.edition.missions if copies_left(state, mission)])


def draw_mission(state: State, move: str) -> None:
    seat = [club.mission for club in state.clubs].index(None)
    state.clubs[seat].mission = word_of(move)
    if state.tell:
        state.tell(MissionDrawn(seat, word_of(move)))
    if seat == len(state.clubs) - 1:
        _fill_market(state)


def deal_market(state: State, move: str) -> None:
    deal_to_market(state, word_of(move))
    _fill_market(state)


def _fill_market(state: State) -> None:
    if len(state.market) < state.edition.fields.market.size:
        state.phase = "market-deal"
    else:
        state.phase, state.actor = "opening-loan", 0


def opening_loans(state: State) -> Sequence[str]:
    return loans(state, state.seat, OPENING) + ONLY_SKIP


def take_opening_loan(state: State, move: str) -> None:
    seat = state.seat
    if move != SKIP:
        borrow(state, seat, number_of(move), OPENING.notes_a_dollar)
    elif state.tell:
        state.tell(Declined(seat, state.phase))
    if seat + 1 < len(state.clubs):
        state.actor = seat + 1
    else:
        begin_round(state)


MISSION = Phase(missions, draw_mission)
MARKET_DEAL = Phase(star_draws, deal_market)
OPENING_LOAN = Phase(opening_loans, take_opening_loan)
