"""What the expert thinks of a position, for hints and reviews."""

from random import Random

from tarsas.core.game import Game
from tarsas.core.moves import SKIP
from tarsas.games.burger.bots.forecast import Forecast, trained_network
from tarsas.games.burger.bots.outlook import win_chances
from tarsas.games.burger.bots.plays import ends, trades
from tarsas.games.burger.bots.reasons import reason
from tarsas.games.burger.rules.state import State
from tarsas.spec.coach import Coach


def chances(game: Game[State]) -> list[float]:
    state, seats = game.state, range(len(game.state.at))
    if state.actor is None:
        return [(seat in state.winners) / len(state.winners) for seat in seats]
    if state.phase == "deal":
        return [1 / len(seats)] * len(seats)
    if isinstance(state.actor, int):
        return max(_after(game, game.legal()[-1]).values(), key=lambda shares: shares[state.turn])
    forecast = Forecast(state, trained_network())
    return list(win_chances(forecast, forecast.claims([state]))[:, 0].tolist())


def weigh(game: Game[State], move: str, rng: Random) -> dict[str, float]:
    return {other: shares[game.state.turn] for other, shares in _after(game, move).items()}


def _after(game: Game[State], move: str) -> dict[str, list[float]]:
    state = game.state
    moves = (move, SKIP, *trades(state, 6)) if state.phase.startswith("trade") else game.legal()
    plays = [(move, end) for move in moves for end in ends(state, move)]
    forecast = Forecast(state, trained_network())
    shares = win_chances(forecast, forecast.claims([end for _, end in plays])).T.tolist()
    ranked = sorted(zip(plays, shares, strict=True), key=lambda play: play[1][state.turn])
    return {move: its for (move, _), its in ranked}


COACH = Coach(chances, weigh, reason)
