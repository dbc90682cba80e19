"""The strongest player: it searches on a forecast of who will serve each guest."""

from random import Random

from tarsas.core.game import Game
from tarsas.core.moves import SKIP
from tarsas.games.burger.bots.forecast import Forecast, calls_left, trained_network, values
from tarsas.games.burger.bots.plays import ends, trades
from tarsas.games.burger.rules.state import State


def choose(game: Game[State], rng: Random) -> str:
    state = game.state
    moves = (SKIP, *trades(state, 6)) if state.phase.startswith("trade") else game.legal()
    plays = [(move, end) for move in moves for end in ends(state, move)]
    forecast = Forecast(state, trained_network())
    gains = values(forecast.margins(), forecast.claims([end for _, end in plays]))[state.turn].tolist()
    impatience = 0.01 + game.move_count / 2000
    scores = [gain - impatience * calls_left(end) for gain, (_, end) in zip(gains, plays, strict=True)]
    return plays[scores.index(max(scores))][0]
