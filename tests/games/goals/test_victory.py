"""After a match: bets, goal cards, the victory track and the mission (rules 27–33)."""

from random import Random

import pytest

from tests.support.football import at_kickoff, idle, match, new_round, phase, score, win
from tests.support.playing import legal, play, player, start


def missions(game, viewer):
    return [club["mission"] for club in game.view(viewer)["players"]]


@pytest.mark.parametrize(("stake", "won", "lost"), [(2, 1, 1), (3, 1, 2), (4, 1, 2), (5, 2, 3), (15, 5, 8)])
def test_a_won_bet_rounds_halves_up_and_a_lost_one_rounds_up(stake, won, lost):
    bets = ("skip", "skip", f"bet dark {stake}000", f"bet light {stake}000")
    game = win(at_kickoff({}, {}, {}, {}, bets=bets))
    assert (player(game, 2, "cash"), player(game, 3, "cash")) == ((25 + won) * 1000, (25 - lost) * 1000)


def test_only_the_two_teams_tire_and_not_below_0():
    game = win(at_kickoff({"attack": 3, "defence": 0}, {"attack": 0, "defence": 4}, {}))
    assert [player(game, seat, "attack", "defence") for seat in range(3)] == [(2, 0), (0, 3), (2, 2)]


def test_only_the_winner_gets_goal_cards():
    game = idle(score(score(score(at_kickoff({}, {"goal_cards": 4})))), 11)
    assert (player(game, 0, "goal_cards", "victory"), player(game, 1, "goal_cards")) == ((2, 1), 4)


@pytest.mark.parametrize(
    ("exchange", "held", "offers"),
    [("standard", 2, {3}), ("standard", 9, {3, 5}), ("slow", 5, set()), ("slow", 6, {7})],
)
def test_the_cards_of_this_match_count_for_the_exchange(exchange, held, offers):
    game = win(at_kickoff({"goal_cards": held}, options={"exchange": exchange}))
    assert legal(game, "redeem") == {f"redeem {cards}" for cards in offers}


@pytest.mark.parametrize(
    ("exchange", "move", "victory", "left"),
    [("standard", "skip", 1, 10), ("standard", "redeem 3", 2, 7), ("slow", "redeem 7", 2, 3)],
)
def test_one_exchange_a_win_is_chosen_before_the_pawn_moves(exchange, move, victory, left):
    game = win(at_kickoff({"goal_cards": 9}, options={"exchange": exchange}))
    assert (match(game), player(game, 0, "victory")) == (None, 0)
    assert player(play(game, move), 0, "victory", "goal_cards") == (victory, left)
    assert (game.actor, phase(game)) == (1, "borrow-or-go")


def test_a_victory_field_never_pays_less_than_0():
    game = play(win(at_kickoff({"notes": 120_000, "goal_cards": 4, "stars": ["fw16"]})), "redeem 5")
    assert player(game, 0, "cash", "notes") == (25_000 + 0 + 0 + 1000, 120_000)


def test_the_challenger_has_the_payday_when_light_wins():
    game = score(idle(at_kickoff(round=3), 17))
    assert (player(game, 0, "cash"), player(game, 1, "cash")) == (35_000, 36_000)


def test_a_payday_after_a_win_pays_the_new_field():
    assert player(win(at_kickoff(round=3)), 0, "cash") == 25_000 + 11_000 + 11_000


@pytest.mark.parametrize(("cash", "bets", "victory"), [(49_000, (), 6), (49_000, ["bet dark 2000"], 9)])
def test_the_mission_is_checked_after_the_bets_and_before_field_6_pays(cash, bets, victory):
    game = win(at_kickoff({"victory": 5, "cash": cash, "mission": "tycoon"}, bets=bets))
    assert player(game, 0, "victory") == victory


def test_the_mission_sees_the_pay_of_the_fields_before_6():
    club = {"victory": 4, "cash": 35_000, "goal_cards": 2, "mission": "tycoon"}
    game = play(win(at_kickoff(club)), "redeem 3")
    assert player(game, 0, "victory", "cash") == (9, 35_000 + 15_000 + 16_000 + 19_000)


@pytest.mark.parametrize(("attack", "victory"), [(3, 6), (4, 9)])
def test_the_mission_is_checked_after_the_team_has_tired(attack, victory):
    game = win(at_kickoff({"victory": 5, "attack": attack, "mission": "total-football"}))
    assert player(game, 0, "victory") == victory


def test_with_no_mission_the_check_fails():
    game = play(win(at_kickoff({"victory": 5, "goal_cards": 4})), "redeem 5")
    assert player(game, 0, "victory", "cash", "goal_cards") == (6, 41_000, 0)


def test_the_mission_is_checked_only_once():
    assert player(win(at_kickoff({"victory": 6, "contract": 2, "mission": "sponsor"})), 0, "victory") == 7


def test_a_mission_is_open_to_its_owner_and_from_field_6_to_all():
    clubs = ({"mission": "tycoon", "victory": 5}, {"mission": "arena"}, {"mission": "academy", "victory": 6})
    game = new_round(*clubs)
    assert missions(game, None) == [None, None, "academy"]
    assert missions(game, 1) == [None, "arena", "academy"]


def test_the_cup_wins_at_once_with_no_payday_and_opens_every_mission():
    game = win(at_kickoff({"victory": 10, "goal_cards": 4}, {"mission": "arena"}, round=3))
    play(game, "redeem 5")
    assert (game.actor, game.view(None)["winners"], missions(game, None)) == (None, [0], [None, "arena"])
    assert player(game, 0, "victory", "cash") == (11, 50_000)


def test_the_short_game_ends_on_9_with_steps_left():
    club = {"victory": 5, "contract": 2, "mission": "sponsor", "goal_cards": 4}
    game = play(win(at_kickoff(club, options={"target": 9})), "redeem 5")
    assert (game.view(None)["winners"], player(game, 0, "victory", "cash")) == ([0], (9, 60_000))


def test_an_imagined_game_draws_hidden_missions_from_the_cards_not_seen():
    game = new_round({"mission": "tycoon"}, {"mission": "arena"}, {"mission": "tycoon", "victory": 7})
    drawn = {missions(game.imagine(0, Random(seed)), 1)[1] for seed in range(200)}
    assert drawn == set(game.setup.edition.missions) - {"tycoon"}


def test_a_game_imagined_during_the_draw_leaves_the_rest_to_be_drawn():
    twin = play(start("goals", 3), "mission tycoon").imagine(0, Random(1))
    assert missions(play(twin, "mission arena"), 1) == [None, "arena", None]
