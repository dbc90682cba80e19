"""`easy`: a careful beginner.

It goes to whichever field it fancies among those it can use, trains, and buys the best star that leaves it
some savings. It never bets or sells, borrows only at the bank when it is broke, and forgets its mission.
It challenges the weakest rival unless it looks weaker itself; when a game drags it challenges anyway, and
only then pays for the first move. In a match it puts its stars near the goals, heads straight for goal
whoever stands in the way, rerolls when it is losing a duel, and hands in goal cards as soon as it can.
"""

from collections.abc import Callable
from random import Random
from typing import assert_never

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, number_of, word_of
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.bids import bid_up_to
from tarsas.games.goals.bots.challenges import rounds_overdue
from tarsas.games.goals.bots.duels import reroll_by_odds, surest_kicker
from tarsas.games.goals.bots.fields import arrived, offers
from tarsas.games.goals.bots.strength import star_strength, strength
from tarsas.games.goals.bots.tactics import passes_from_a_shot, places_for_best_star
from tarsas.games.goals.rules.challenge import REFUSAL_FEE
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.kinds import LEVELS, MATCH_FIELDS, verb_of
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.pitch import SHOOT, SPOTS
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.training import COURSES, price
from tarsas.games.goals.rules.victory import mission_met


def _spare_cash(state: State) -> Money:
    return state.clubs[state.seat].cash - round(weights.EASY_SAVINGS * weights.going_rate(state.edition))


def _lead_over(state: State, rival: int) -> float:
    return strength(state.edition, state.clubs[state.seat]) - strength(state.edition, state.clubs[rival])


def _adds(state: State, star: str) -> float:
    stars = state.clubs[state.seat].stars
    return star_strength(state.edition, (*stars, star)) - star_strength(state.edition, stars)


def appeal(state: State, move: str) -> float:
    """How good one of a field's offers looks. Only those above 0 are taken up."""
    edition, club, spare = state.edition, state.clubs[state.seat], _spare_cash(state)
    match verb := verb_of(move):
        case "challenge":
            return _lead_over(state, number_of(move)) - weights.EASY_DARES + rounds_overdue(state)
        case "train" if price(edition, move) <= spare:
            return sum(
                units * (2 if skill in LEVELS else -2 if getattr(club, skill) else 1 / units**2)
                for skill, units in COURSES[move].items()
            )
        case "buy" if edition.stars[word_of(move)].price <= spare:
            return _adds(state, word_of(move))
        case "recruit":
            return edition.fields.youth.fee <= spare and len(club.stars) < SPOTS // 2
        case "auction":
            return 0.01 * (spare >= weights.going_rate(edition))
        case "build":
            return 2 * (edition.fields.stadium.price <= spare and edition.fields.stadium.payday_per_level > 0)
        case "borrow":
            return 1 / number_of(move) if spare < 0 and not club.notes else 0
        case "sign":
            held = edition.contracts[club.contract - 1].bonus if club.contract else 0
            return edition.contracts[number_of(move) - 1].bonus - held
        case "collect" | "draw":
            return 1
        case "train" | "buy" | "sell" | "as" | None:
            return 0
    assert_never(verb)


def _take_offer(game: Game[State], rng: Random) -> str:
    return max(game.legal(), key=lambda move: (appeal(game.state, move), move == SKIP))


def _fancy(state: State, kind: str, rng: Random) -> float:
    if kind == "joker":
        return _fancy(state, "match", rng) if rounds_overdue(state) else weights.EASY_LIKES[kind]
    there = arrived(state, state.seat, kind)
    if all(appeal(there, move) <= 0 for move in offers(there)):
        return 0
    urge = rounds_overdue(state) if kind in MATCH_FIELDS else 0
    return weights.EASY_LIKES[kind] + urge + weights.EASY_WHIM * rng.random()


def _go(game: Game[State], rng: Random) -> str:
    column = game.state.edition.column(game.state.round)
    fields = [move for move in game.legal() if move.startswith("go")]
    return max(fields, key=lambda move: _fancy(game.state, column[number_of(move) - 1], rng))


def _joker(game: Game[State], rng: Random) -> str:
    kinds = [move for move in game.legal() if move != SKIP]
    return max(kinds, key=lambda move: _fancy(game.state, word_of(move), rng))


def _enter(game: Game[State], rng: Random) -> str:
    """Someone who always starts could sit on the match field for ever."""
    state = game.state
    can_play = not MATCH_FIELDS.isdisjoint(state.edition.column(state.round))
    wanted = rounds_overdue(state) > weights.PATIENT_ROUNDS and can_play
    return "enter" if wanted and _spare_cash(state) > 0 else SKIP


def _bid_for_first_move(game: Game[State], rng: Random) -> str:
    return bid_up_to(game, min(_spare_cash(game.state), weights.going_rate(game.state.edition)))


def _bid_for_star(game: Game[State], rng: Random) -> str:
    state, star = game.state, game.state.lot
    assert star is not None
    limit = min(_spare_cash(state), state.edition.stars[star].price)
    return bid_up_to(game, limit) if _adds(state, star) > 0 else SKIP


def _answer(game: Game[State], rng: Random) -> str:
    state = game.state
    afraid = _lead_over(state, state.turn) < weights.EASY_FEARS
    return "refuse" if afraid and _spare_cash(state) >= REFUSAL_FEE else "accept"


def _place(game: Game[State], rng: Random) -> str:
    state, places = game.state, places_for_best_star(game)
    side = state.playing.placing[0]
    attacks = state.edition.footballers[places[0].split()[1]].role == "attacker"
    passes = passes_from_a_shot(state.edition.pitch, side if attacks else 1 - side)
    return min(places, key=lambda move: (passes[word_of(move)], rng.random()))


def _head_for_goal(game: Game[State], rng: Random) -> str:
    if SHOOT in game.legal():
        return SHOOT
    passes = passes_from_a_shot(game.state.edition.pitch, game.state.playing.holder)
    return min(game.legal(), key=lambda move: (passes[word_of(move)], rng.random()))


def _reroll(game: Game[State], rng: Random) -> str:
    return "keep" if game.state.playing.roller_leads() else reroll_by_odds(game)


def _redeem(game: Game[State], rng: Random) -> str:
    """Even a beginner sees that the very next field would stop the pawn."""
    state = game.state
    if state.clubs[state.seat].victory == MISSION_FIELD - 1 and not mission_met(state, state.seat):
        return SKIP
    return max((move for move in game.legal() if move != SKIP), key=number_of)


_DECISIONS: dict[str, Callable[[Game[State], Random], str]] = {
    "entry": _enter,
    "first-move-bid": _bid_for_first_move,
    "borrow-or-go": _go,
    "go": _go,
    "joker": _joker,
    "star-bid": _bid_for_star,
    "answer": _answer,
    "lineup": _place,
    "bet": lambda game, rng: SKIP,
    "kickoff": _head_for_goal,
    "step": _head_for_goal,
    "reroll": _reroll,
    "penalty": lambda game, rng: surest_kicker(game),
    "redeem": _redeem,
}


def choose(game: Game[State], rng: Random) -> str:
    return _DECISIONS.get(game.state.phase, _take_offer)(game, rng)
