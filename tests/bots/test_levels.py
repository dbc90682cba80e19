"""What the bots of every game must do. `Game.play` refuses an illegal move, so each game checks those too."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

import tarsas
from tarsas.bots.arena import new_contest
from tarsas.bots.levels import LEVELS
from tarsas.bots.tally import Tally
from tarsas.games import all_games, begin, find_game
from tarsas.spec.moment import moment_of_mover
from tarsas.words.voice import Voice
from tarsas.workers.batches import shared_out

GAMES = list(all_games())
TABLES = [(game, seats) for game, spec in all_games().items() for seats in spec.rules.players]


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_mix_of_easy_and_medium_finishes(game, seats, full):
    for mediums in range(seats + 1) if full else (0, seats // 2, seats):
        contest = new_contest(game, ["medium"] * mediums + ["easy"] * (seats - mediums), seed=mediums)
        for outcome in shared_out(contest.outcome, 3 if full else 1):
            assert outcome.winners, contest.levels


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "levels", [("expert", "expert"), ("expert", "random"), ("expert", "expert", "easy", "medium", "random")]
)
def test_every_table_with_an_expert_finishes(game, levels):
    assert new_contest(game, levels, seed=1).outcome(0).winners


@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays_every_option_to_the_end(game, full):
    spec, levels = all_games()[game], LEVELS if full else LEVELS[:-1]
    for option in spec.narrator(spec.shipped_edition(), Voice()).options():
        value, _ = option.choices[-1]
        contest = new_contest(game, levels, seed=1, options={option.key: value})
        assert all(outcome.winners for outcome in shared_out(contest.outcome, 1)), option.key


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("stronger", "weaker", "least"),
    [("medium", "random", 0.9), ("easy", "random", 0.8), ("medium", "easy", 0.65)],
)
def test_each_level_beats_the_ones_below(game, stronger, weaker, least, full):
    contest = new_contest(game, [stronger, weaker], seed=2)
    assert Tally(2, shared_out(contest.outcome, 100 if full else 10)).rate(0) >= least


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES)
def test_the_expert_beats_medium(game):
    assert Tally(2, shared_out(new_contest(game, ["expert", "medium"], seed=2).outcome, 12)).rate(0) > 0.5


def test_a_seed_gives_the_same_choices_in_another_process(full):
    moves = 600 if full else 80
    script = (
        "import json; from tarsas.bots.arena import new_contest;"
        f"print(json.dumps([new_contest(game, {LEVELS}, 3, max_moves={moves}).play(0).moves()"
        f" for game in {GAMES}]))"
    )
    there = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "5"})
    assert json.loads(there) == [
        new_contest(game, LEVELS, 3, max_moves=moves).play(0).moves() for game in GAMES
    ]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_choosing_changes_neither_the_game_nor_the_bot(name, level):
    game, bot, dice = tarsas.new_game(name, ["Anna", "Béla"]), tarsas.new_bot(level, seed=4), Random(4)
    for _ in range(40 if level == "expert" else 100):
        if game.actor == "chance":
            game.play(game.draw(dice))
            continue
        before = game.view_for((0, 1))
        move = bot.choose(game)
        assert (game.view_for((0, 1)), bot.choose(game)) == (before, move)
        game.play(move)


def test_a_bot_says_why_it_cannot_choose():
    bot = tarsas.new_bot("medium")
    with pytest.raises(ValueError, match="Chance is to move"):
        bot.choose(tarsas.new_game("burger", ["Anna", "Béla"]))
    with pytest.raises(ValueError, match="The game is over"):
        bot.choose(new_contest("burger", ["easy", "easy"], seed=1).play(0))
    with pytest.raises(ValueError, match="no bot “exprt”; did you mean"):
        tarsas.new_bot("exprt")


@pytest.mark.parametrize("level", ["easy", "medium", "expert"])
def test_bots_and_the_bar_keep_to_an_earlier_revision_of_the_rules(level, monkeypatch):
    """In this one, nobody could steal."""
    spec = find_game("burger")
    meet = spec.rules.phases["meet"]
    honest = replace(meet, moves=lambda state: [it for it in meet.moves(state) if "steal" not in it])
    monkeypatch.setitem(
        vars(spec), "earlier_rules", [replace(spec.rules, phases={**spec.rules.phases, "meet": honest})]
    )
    monkeypatch.setitem(vars(spec), "rules", replace(spec.rules, revision=2))
    position = {"guests": {"K4": "g01"}, "players": [{"at": "C5"}, {"at": "C6", "hand": {"coffee": 1}}]}
    game = begin(spec.setup(spec.edition("reference"), ["Anna", "Béla"], None, position, revision=1))
    game.play("roll 1")
    game.play("move C6")
    assert tarsas.new_bot(level, 1).choose(game) in ("stop 1", "skip")
    decision = spec.prompter(game.setup.edition, Voice(game.setup.names)).decision(moment_of_mover(game))
    assert {choice.move for part in decision.parts for choice in part.choices} == {"stop 1", "skip"}
