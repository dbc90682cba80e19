"""Before the kick-off: the challenge, the line-ups and the bets (rules 16–18)."""

from collections.abc import Sequence

from tarsas.core.moves import ONLY_SKIP, SKIP, amounts, number_of
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.activity import activity
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.duel import field_players
from tarsas.games.goals.rules.events import (
    BetMade,
    Challenged,
    Compensated,
    Declined,
    MatchSet,
    Placed,
    Refused,
)
from tarsas.games.goals.rules.loans import settle
from tarsas.games.goals.rules.match import Bet, Match
from tarsas.games.goals.rules.money import THOUSAND
from tarsas.games.goals.rules.open_play import await_kickoff
from tarsas.games.goals.rules.pitch import DARK, LIGHT, SIDES
from tarsas.games.goals.rules.state import State

REFUSAL_FEE = 5000
FEWEST_FOR_REFUSAL = 3
LEAST_BET = 2000


def rivals(state: State) -> tuple[str, ...]:
    seats = range(len(state.clubs))
    return tuple([f"challenge {seat}" for seat in seats if seat not in (state.turn, state.challenged)])


def challenges(state: State, club: Club) -> tuple[str, ...]:
    return rivals(state)


def challenge(state: State, club: Club, move: str) -> None:
    rival = number_of(move)
    if state.tell:
        state.tell(Challenged(state.turn, rival))
    if state.challenged is None and len(state.clubs) >= FEWEST_FOR_REFUSAL:
        state.phase, state.actor, state.challenged = "answer", rival, rival
    else:
        _set_match(state, rival)


def challenge_another(state: State, move: str) -> None:
    """After a refusal the challenger cannot back out, and the next rival must play."""
    challenge(state, state.clubs[state.turn], move)


def answers(state: State) -> Sequence[str]:
    return ("accept", "refuse")


def answer(state: State, move: str) -> None:
    rival = state.seat
    if move == "accept":
        _set_match(state, rival)
        return
    if state.tell:
        state.tell(Refused(rival, -REFUSAL_FEE))
        state.tell(Compensated(state.turn, REFUSAL_FEE))
    settle(state, rival, -REFUSAL_FEE)
    settle(state, state.turn, REFUSAL_FEE)
    state.phase, state.actor = "challenge-another", state.turn


def _set_match(state: State, rival: int) -> None:
    state.match, state.challenged = Match((state.turn, rival)), None
    state.phase, state.actor = "lineup", state.turn
    if state.tell:
        state.tell(MatchSet(state.turn, rival))


def placements(state: State) -> Sequence[str]:
    """A star goes on a free spot of its role's kind (rule 17)."""
    match, edition = state.playing, state.edition
    side = match.placing[0]
    lineup, posts = match.lineups[side], edition.pitch.posts[side]
    placed = lineup.values()
    moves = [
        f"place {star} {spot}"
        for star in state.clubs[match.seats[side]].stars
        if star not in placed
        for spot in posts[edition.footballers[star].role]
        if spot not in lineup
    ]
    return (*moves, SKIP)


def place(state: State, move: str) -> None:
    """The sides take turns. When one is done, the other goes on alone."""
    match = state.playing
    side, match.placing = match.placing[0], match.placing[1:]
    if move != SKIP:
        _, star, spot = move.split()
        match.lineups[side] = {**match.lineups[side], spot: star}
        match.placing += (side,)
        if state.tell:
            state.tell(Placed(match.seats[side], star, spot))
    elif state.tell:
        state.tell(Declined(match.seats[side], state.phase))
    if match.placing:
        state.actor = match.seats[match.placing[0]]
    else:
        match.players = (field_players(state, DARK), field_players(state, LIGHT))
        state.phase, state.actor, state.queue = "bet", state.turn, state.clockwise(state.turn)


def bets(state: State) -> Sequence[str]:
    """Up to one's cash; the two who play bet only on themselves (rule 18)."""
    seat, seats = state.queue[0], state.playing.seats
    sides = (SIDES[seats.index(seat)],) if seat in seats else SIDES
    stakes = range(LEAST_BET, state.clubs[seat].cash + 1, THOUSAND)
    return amounts(tuple([f"bet {side}" for side in sides]), stakes, ONLY_SKIP)


def bet(state: State, move: str) -> None:
    match = state.playing
    seat, state.queue = state.queue[0], state.queue[1:]
    if move != SKIP:
        side, stake = SIDES.index(move.split()[1]), number_of(move)
        match.bets += (Bet(seat, side, stake),)
        if state.tell:
            state.tell(BetMade(seat, match.seats[side], stake))
    elif state.tell:
        state.tell(Declined(seat, state.phase))
    if state.queue:
        state.actor = state.queue[0]
    else:
        await_kickoff(state, match, DARK)


MATCH = activity(challenges, challenge)
ANSWER = Phase(answers, answer)
CHALLENGE_ANOTHER = Phase(rivals, challenge_another)
LINEUP = Phase(placements, place)
BET = Phase(bets, bet)
