"""Whether a match is worth playing, and against whom."""

from tarsas.core.game import Game
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.mission import check_is_near, hope
from tarsas.games.goals.bots.strength import chance_of, level_strength, strength
from tarsas.games.goals.bots.worth import Appraisal
from tarsas.games.goals.rules.challenge import REFUSAL_FEE
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.loans import settle
from tarsas.games.goals.rules.state import State


def rounds_overdue(state: State) -> int:
    """Only matches end a game. The further it drags behind a fair pace, the worse odds a bot will take."""
    return max(0, state.round - weights.PATIENT_ROUNDS - max(club.victory for club in state.clubs))


def _win(state: State, club: Club) -> float:
    return weights.WIN * (1 + weights.LAST_WIN * (club.victory / (state.options.target - 1)) ** 2)


def _own_win(state: State, seat: int) -> float:
    club = state.clubs[seat]
    win, near = _win(state, club), hope(state, seat, club)
    if near == 1 and check_is_near(state, club):
        return win + weights.WIN
    if club.victory == MISSION_FIELD - 1:
        # The one check would come too early.
        return win - weights.MISSION * near
    return win


def _tiredness(club: Club) -> float:
    tired = club.copy()
    tired.attack, tired.defence = max(0, club.attack - 1), max(0, club.defence - 1)
    return weights.LEVEL_STRENGTH * (level_strength(club) - level_strength(tired))


def match_worth(appraisal: Appraisal, rival: int) -> float:
    """What happens to one rival matters less, the more rivals there are."""
    state, ours, theirs = appraisal.state, appraisal.club, appraisal.state.clubs[rival]
    odds = chance_of(strength(state.edition, ours) - strength(state.edition, theirs))
    our_gain = odds * _own_win(state, appraisal.seat) - _tiredness(ours)
    their_gain = (1 - odds) * weights.RIVAL_WIN * _win(state, theirs) - _tiredness(theirs)
    return appraisal.rate * (our_gain - their_gain / (len(state.clubs) - 1))


def challenge_worth(appraisal: Appraisal, rival: int) -> float:
    impatience = weights.IMPATIENCE * rounds_overdue(appraisal.state)
    return match_worth(appraisal, rival) + appraisal.rate * impatience


def accept_or_refuse(game: Game[State]) -> str:
    state, seat = game.state, game.state.seat
    appraisal, refused = Appraisal(state, seat), state.copy()
    settle(refused, seat, -REFUSAL_FEE)
    # A refusal does not stop the challenger, who plays someone else: only the odds of that match differ.
    challenger = state.clubs[state.turn]
    ours = strength(state.edition, challenger)
    others = [club for other, club in enumerate(state.clubs) if other not in (seat, state.turn)]
    elsewhere = chance_of(ours - min(strength(state.edition, club) for club in others))
    their_gain = elsewhere * weights.RIVAL_WIN * _win(state, challenger) - _tiredness(challenger)
    refusal = appraisal.gain(refused.clubs[seat]) - appraisal.rate * their_gain / (len(state.clubs) - 1)
    return "refuse" if refusal > match_worth(appraisal, state.turn) else "accept"
