"""Puzzles of Goals'n'money.

One on the pitch is proved by the exact odds. Any other is found by the expert's search to the end of the
round, and proved by playing on for two rounds more, many times, with every secret mission dealt afresh.
"""

from collections.abc import Collection
from random import Random
from statistics import fmean
from typing import Any

from tarsas.bots.levels import Bot
from tarsas.core.game import Game
from tarsas.core.moves import word_of
from tarsas.games.goals.bots import coach
from tarsas.games.goals.bots.expert.evaluation import Evaluation, tuned_network
from tarsas.games.goals.bots.expert.on_the_pitch import card_for
from tarsas.games.goals.bots.tactics import passes_from_a_shot
from tarsas.games.goals.odds import IN_PLAY, odds_after
from tarsas.games.goals.odds.duels import odds_now
from tarsas.games.goals.rules import after
from tarsas.games.goals.rules.match import HALF
from tarsas.games.goals.rules.pitch import DARK, SHOOT
from tarsas.games.goals.rules.state import State
from training.puzzle_seam import Chances, Seam, Vein, beginners_moves, lead

ROUNDS_MORE = 2
# Every move is played on so often, and those that then come close to the best so often in all.
PLAYOUTS, MORE_PLAYOUTS, CLOSE = 40, 160, 0.1
# The quick search must find the same lead under so many deals of the rivals' missions.
DEALS, LEAD_IN_EACH = 6, 0.03
_THEMES = {
    "borrow-or-go": "field",
    "go": "field",
    "redeem": "goal-cards",
    "joker": "offer",
    "purchase": "offer",
    "camp": "offer",
    "transfer": "offer",
    "contract": "offer",
}


def _position(game: Game[State]) -> dict[str, Any] | None:
    state = game.state
    if state.phase != "entry" or len(state.queue) < len(state.clubs) or state.round == 1:
        return None
    view = game.view_for(range(len(state.clubs)))
    clubs = [
        {key: it for key, it in club.items() if key != "name" and it not in (None, [])}
        for club in view["players"]
    ]
    return {"round": view["round"], "market": view["market"], "players": clubs}


def _search(game: Game[State], wanted: Collection[str]) -> Chances:
    state, rng = game.state, Random(0)
    if state.phase in IN_PLAY:
        is_dark = state.playing.seats[DARK] == state.seat
        return {move: dark if is_dark else 1 - dark for move, dark in odds_after(game).items()}
    if _THEMES.get(state.phase) not in wanted:
        return {}
    return coach.weigh(game.imagine(state.seat, rng), Bot("easy", 0).choose(game), rng)


def _played_on(game: Game[State], move: str, seed: int) -> float:
    """Each move meets the same deals and, as far as they go alike, the same dice."""
    seat, dice, last_round = game.state.seat, Random(seed), game.state.round + ROUNDS_MORE
    (later := game.imagine(seat, dice)).play(move)
    while later.actor is not None and later.state.round <= last_round:
        later.play(Bot("medium", seed).choose(later) if isinstance(later.actor, int) else later.draw(dice))
    missions = [[club.mission for club in later.state.clubs]]
    return Evaluation(tuned_network(), missions, None)([later.state])[0][seat]


def _prove(game: Game[State], found: Chances, rng: Random) -> Chances:
    if game.state.phase in IN_PLAY:
        return found
    best, seat = lead(found)[0], game.state.seat
    for _ in range(DEALS):
        # Here the rivals' missions are known, so a move that is best only for some of them is caught.
        dealt = game.imagine(seat, rng)
        known = {move: coach.chances(_after(dealt, move))[seat] for move in found}
        if known[best] - max(it for move, it in known.items() if move != best) < LEAD_IN_EACH:
            return dict.fromkeys(found, 0.0)
    samples = {move: [_played_on(game, move, seed) for seed in range(PLAYOUTS)] for move in found}
    top = max(map(fmean, samples.values()))
    if fmean(samples[best]) == top:
        for move in [move for move, own in samples.items() if fmean(own) > top - CLOSE]:
            samples[move] += [_played_on(game, move, seed) for seed in range(PLAYOUTS, MORE_PLAYOUTS)]
    return {move: fmean(own) for move, own in samples.items()}


def _after(game: Game[State], move: str) -> Game[State]:
    (later := game.copy()).play(move)
    return later


def _theme(game: Game[State], best: str, obvious: str) -> str | None:
    state = game.state
    if state.phase not in IN_PLAY:
        # A loan is half a decision.
        return None if best.startswith("borrow") else _THEMES[state.phase]
    match = state.playing
    if state.phase != "step" or best == SHOOT or match.ball is None:
        return None
    if match.step >= HALF and match.score[match.holder] < match.score[1 - match.holder]:
        return "chase"
    if obvious == SHOOT:
        return "hold-fire"
    if card_for(state, obvious) and not card_for(state, best):
        return "trap"
    far = passes_from_a_shot(state.edition.pitch, match.holder)
    return "detour" if far[word_of(best)] >= far[match.ball] else "gap"


def _obvious(game: Game[State]) -> list[str]:
    """The page labels each pass with its duel's odds. Of the passes towards goal, the surest tempts most."""
    state = game.state
    if state.phase != "step" or SHOOT in game.legal():
        return beginners_moves(game, 8)
    far = passes_from_a_shot(state.edition.pitch, state.playing.holder)
    lure = {it: (-far[word_of(it)], odds_now(after(state, it).playing, rolling=True)) for it in game.legal()}
    return [move for move in lure if lure[move] == max(lure.values())]


VEINS = {
    "hold-fire": Vein(52, 750),
    "gap": Vein(52, 750),
    "trap": Vein(50, 850),
    "detour": Vein(3, 1000),
    "chase": Vein(15, 850),
    "field": Vein(32, 750),
    "goal-cards": Vein(3, 850),
    "offer": Vein(4, 850),
}
SEAM = Seam((2, 3, 4), VEINS, _position, _search, _prove, _theme, _obvious)
