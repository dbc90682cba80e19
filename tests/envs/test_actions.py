"""Moves as numbers, and views as vectors."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarsas import IllegalMove, new_bot
from tarsas.core.moves import Amounts
from tarsas.envs.actions import Actions
from tarsas.envs.task import Task
from tarsas.games import all_games, find_game
from tests.support.playing import random_move, start

BIDS = Actions(["skip"], ["bid"])
EDITIONS = [(game, edition) for game, spec in all_games().items() for edition in spec.shipped_editions()]


def bids(least, most):
    return Amounts(("bid",), range(least, most + 1, 1000), ("skip",))


def test_sums_are_steps_above_the_least_and_the_most():
    offered = BIDS.offered(bids(4000, 7000))
    assert {BIDS.names[action]: move for action, move in offered.items()} == {
        "skip": "skip",
        "bid least+0": "bid 4000",
        "bid least+1": "bid 5000",
        "bid least+2": "bid 6000",
        "bid most": "bid 7000",
    }


@given(st.integers(1, 10**15), st.integers(0, 200) | st.integers(0, 10**15))
def test_any_run_of_sums_gives_distinct_legal_moves_with_both_ends(least, more):
    legal = bids(1000 * least, 1000 * (least + more))
    offered = BIDS.offered(legal)
    assert len(set(offered.values())) == len(offered)
    assert {legal[0], legal[-2], "skip"} <= set(offered.values())
    for action, move in offered.items():
        assert move in legal
        assert (BIDS.action(move, legal), BIDS.move(action, legal)) == (action, move)


def test_a_sum_between_two_rungs_goes_down():
    legal = bids(1000, 90_000)
    assert BIDS.move(BIDS.action("bid 15000", legal), legal) == "bid 13000"


def test_a_rung_or_a_sum_out_of_reach_is_illegal():
    with pytest.raises(IllegalMove, match=r"bid least\+5"):
        BIDS.move(BIDS.names.index("bid least+5"), bids(1000, 3000))
    with pytest.raises(IllegalMove, match="bid 4000"):
        BIDS.action("bid 4000", bids(1000, 3000))


@pytest.mark.parametrize("action", [-1, len(BIDS.names), 1.0, "skip", None, np.array([1, 2])])
def test_what_is_no_action_is_refused(action):
    with pytest.raises(ValueError, match="whole number from 0 to"):
        BIDS.move(action, ("skip",))


@pytest.mark.parametrize(("name", "edition"), EDITIONS)
def test_every_move_has_an_action_and_every_view_fits(name, edition, full):
    counts = find_game(name).rules.players
    for players in counts if full else (counts[0], counts[-1]):
        task, rng, bot = Task(name, players, edition, None, 2500), Random(players), new_bot("easy", 1)
        game = task.new_game()
        while not task.has_stopped(game):
            legal = game.legal()
            offered = (task.draws if game.actor == "chance" else task.actions).offered(legal)
            assert isinstance(legal, Amounts) or sorted(offered.values()) == sorted(legal)
            if game.move_count % 7 == 0:
                parts = dict(task.encoding.observe(task.setup, game.view(0)))
                for part, numbers in parts.items():
                    assert len(numbers) == task.layout[part].stop - task.layout[part].start
                    assert all(0 <= number <= 1 for number in numbers)
            plays_well = game.actor != "chance" and rng.random() < 0.5
            game.play(bot.choose(game) if plays_well else random_move(game, rng))


def observed(*clubs):
    game = start("goals", len(clubs), position={"players": list(clubs)})
    return Task("goals", len(clubs), "reference", None, 100).observation(game, 0).tolist()


def test_an_observation_holds_ones_own_mission_and_no_hidden_one():
    tycoon, arena = {"mission": "tycoon"}, {"mission": "arena"}
    assert observed(tycoon, tycoon, arena) == observed(tycoon, arena, tycoon)
    assert observed(tycoon, arena) != observed(arena, arena)
    assert observed(arena, tycoon | {"victory": 6}) != observed(arena, arena | {"victory": 6})


def test_the_parts_of_an_observation_are_where_the_layout_says():
    task = Task("burger", 2, "reference", None, 100)
    position = {"guests": {"H4": "g01"}, "players": [{}, {"hand": {"bun": 2}}]}
    numbers = task.observation(start("burger", position=position), 1)
    assert numbers[task.layout["seat"]].tolist() == [0, 1]
    assert numbers[task.layout["till_4.row"]].tolist() == [0, 1, 0, 0]
    assert numbers[task.layout["player_1.hand"]].tolist() == [0.5] + [0] * 11


@pytest.mark.parametrize(
    ("winners", "returns"), [((), [0, 0, 0]), ((1,), [-0.5, 1, -0.5]), ((0, 2), [0.25, -0.5, 0.25])]
)
def test_returns_add_up_to_nothing(winners, returns):
    task = Task("burger", 3, None, None, 100)
    game = task.new_game()
    game.state.winners = winners
    assert task.returns(game) == returns
