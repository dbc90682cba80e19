"""What a result brings: bets, tired teams and goal cards (rules 27–29)."""

from tarsas.core.rules import Phase
from tarsas.games.goals.rules.events import BetSettled, MatchWon, Tired
from tarsas.games.goals.rules.match import Match
from tarsas.games.goals.rules.money import Money, nearest_thousand, up_to_thousand
from tarsas.games.goals.rules.state import State, only_continue

WINNINGS_PERCENT = 30
# Goal cards on top of the winner's goals in the two halves, by how the match was decided (rule 29).
EXTRA_GOAL_CARDS = {"golden-goal": 2, "penalties": 1}


def winnings(stake: Money) -> Money:
    """What a won bet earns: 30%, to the nearest thousand (rule 27)."""
    return nearest_thousand(stake * WINNINGS_PERCENT // 100)


def losses(stake: Money) -> Money:
    """What a lost bet costs: half, rounded up to $1,000 (rule 27)."""
    return up_to_thousand(stake // 2)


def expected_gain(stake: Money, odds: float) -> float:
    return odds * winnings(stake) - (1 - odds) * losses(stake)


def blow_whistle(state: State, match: Match, winner: int) -> None:
    """The result is a step of its own, so that the deciding duel can be seen on the pitch."""
    match.winner = winner
    state.phase, state.actor = "result", match.seats[winner]


def settle_match(state: State, move: str) -> None:
    match, state.match = state.playing, None
    side = match.winner
    assert side is not None
    seat, cards = match.seats[side], match.score[side] + EXTRA_GOAL_CARDS.get(match.period, 0)
    if state.tell:
        goals = (match.score[side], match.score[1 - side])
        penalties = (sum(match.kicks_of(side)), sum(match.kicks_of(1 - side)))
        state.tell(MatchWon(seat, match.seats[1 - side], match.period, goals, penalties, cards))
    for bet in match.bets:
        change = winnings(bet.stake) if bet.side == side else -losses(bet.stake)
        state.clubs[bet.seat].cash += change
        if state.tell:
            state.tell(BetSettled(bet.seat, change, bet.stake, bet.side == side))
    for player in match.seats:
        club = state.clubs[player]
        club.attack, club.defence = max(0, club.attack - 1), max(0, club.defence - 1)
    if state.tell:
        state.tell(Tired(match.seats))
    state.last_lineups = {
        **state.last_lineups,
        **dict(zip(match.seats, enumerate(match.lineups), strict=True)),
    }
    state.clubs[seat].goal_cards += cards
    state.phase = "redeem"


RESULT = Phase(only_continue, settle_match)
