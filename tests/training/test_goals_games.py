from itertools import count
from random import Random

import pytest

from tarsas.games.goals.bots.expert.evaluation import tuned_network
from tarsas.games.goals.bots.expert.features import FEATURES
from training.goals_games import QuickGame
from training.tune_goals import lesson_of


@pytest.mark.parametrize("has_expert", [True, False])
def test_a_quick_game_teaches_each_seats_share_in_each_round(has_expert):
    games = (QuickGame(tuned_network(), Random(seed)) for seed in count())
    game = next(game for game in games if (game.evaluate.expert is not None) == has_expert)
    numbers, targets = lesson_of(game)
    assert len(targets) > 5
    assert targets.sum(axis=1) == pytest.approx(1)
    marks = numbers[..., list(FEATURES).index("expert")]
    assert marks.tolist() == [[seat == game.evaluate.expert for seat in range(marks.shape[1])]] * len(marks)
