"""A Kocka Burger bot. Try it with: tarsas simulate burger --bots examples/mybot.py:MyBot,random --games 20"""

import random

import tarsas


class MyBot:
    """Serves a guest if it can, or else takes a card if it can."""

    def choose(self, game: tarsas.Game) -> str:
        seat = game.actor
        assert isinstance(seat, int)

        def worth(move: str) -> tuple[int, int, float]:
            trial = game.copy()
            trial.play(move)
            me = trial.view(seat)["players"][seat]
            return me["revenue"], len(me["hand"]), random.random()

        return max(game.legal(), key=worth)
