"""The ladders' named opponents."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

import tarsas
from tarsas.bots.arena import new_contest
from tarsas.bots.tally import Tally
from tarsas.games import find_game
from tarsas.lab.decisions import decisions_of

GAMES = pytest.mark.parametrize("game_id", ["burger", "goals"])


@GAMES
def test_a_ladder_has_eight_with_names_faces_and_rising_ratings_up_to_the_expert(game_id):
    opponents = list(find_game(game_id).opponents().values())
    assert len({it.name for it in opponents}) == len({it.face for it in opponents}) == 8
    assert all(below.rating < above.rating for below, above in pairwise(opponents))
    top, expert = (tarsas.new_bot(it, 1) for it in (opponents[-1].id, "expert"))
    for number, (game, _) in enumerate(decisions_of(new_contest(game_id, ["easy"] * 2, 1).play(0))):
        assert number % 25 or top.choose(game) == expert.choose(game)


@GAMES
@pytest.mark.parametrize("edition", ["classic", "house", "reference"])
def test_they_finish_games_at_an_ordinary_table(game_id, edition):
    spec = find_game(game_id)
    quick = [it.id for it in spec.opponents().values() if it.skill <= 2][: spec.rules.players[-1]]
    assert new_contest(game_id, quick, 1, edition).outcome(0).winners


def test_none_peeks_at_a_rivals_mission():
    for number, (game, _) in enumerate(decisions_of(new_contest("goals", ["medium"] * 3, 1).play(0))):
        bot = tarsas.new_bot(list(find_game("goals").opponents())[number % 8], 1)
        assert number % 3 or bot.choose(game) == bot.choose(game.imagine(game.actor, Random(number)))


def test_an_opponent_plays_only_its_own_game():
    with pytest.raises(ValueError, match="There is no bot “thief”"):
        new_contest("goals", ["thief", "easy"], 1)


def verbs(game_id, bot, games=6):
    contest, made = new_contest(game_id, [bot, "medium"], 1), Counter()
    for number in range(games):
        seat = contest.seating(number).index(0)
        made.update(
            move.split()[0] for game, move in decisions_of(contest.play(number)) if game.actor == seat
        )
    return made


@pytest.mark.full
@pytest.mark.parametrize(
    ("game_id", "bot", "verb", "beside"),
    [
        ("burger", "trader", "trade", "medium"),
        ("burger", "thief", "steal", "medium"),
        ("burger", "bouncer", "stop", "medium"),
        ("goals", "gambler", "bet", "medium"),
        ("goals", "youth-coach", "recruit", "medium"),
        ("goals", "builder", "build", "medium"),
        ("goals", "fan", "challenge", "easy"),
    ],
)
def test_a_habit_shows(game_id, bot, verb, beside):
    assert verbs(game_id, bot)[verb] > verbs(game_id, beside)[verb]


def test_the_trainee_never_takes_a_card():
    made = verbs("burger", "trainee", 3)
    assert made["move"] and not made["steal"] and not made["stop"]


@pytest.mark.full
@GAMES
def test_each_of_the_lower_rungs_beats_the_one_below(game_id):
    """`benchmarks/opponents.py` measures every step, on more games."""
    for below, above in pairwise(list(find_game(game_id).opponents())[:4]):
        contest = new_contest(game_id, [above, below], 1)
        assert 0.5 < Tally(2, map(contest.outcome, range(100))).rate(0) < 0.85
