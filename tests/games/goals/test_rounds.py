"""Set-up, loans, the auction for the first move, turns and paydays (rules 1–15)."""

import pytest

from tests.support.football import annas_turn, before_field, new_round, on_field, phase, skip_all
from tests.support.playing import legal, log_of, play, player, start

SET_UP = ("mission tycoon", "mission arena", "star fw1", "star fw2", "star df1", "star gk1")


def credit(limit):
    return {"loans.credit_limit": limit}


def test_a_mission_is_as_likely_as_its_copies_left():
    chances = play(start("goals", 3), "mission tycoon").chances()
    assert (chances["mission tycoon"], chances["mission arena"], sum(chances.values())) == (1, 2, 23)


def test_the_last_kind_of_mission_draws_itself():
    game = start("goals", changes={"missions": {"only": []}})
    assert (game.view(1)["players"][1]["mission"], game.moves(), len(legal(game, "star"))) == ("only", [], 38)


def test_the_market_is_dealt_and_then_each_may_borrow_in_seat_order():
    game = play(start("goals", ["Zoé", "Anna"], {"team.start_level": 1}), *SET_UP)
    assert sorted(game.view(None)["market"]) == ["df1", "fw1", "fw2", "gk1"]
    assert (game.actor, legal(game)) == (0, {"borrow 10000", "borrow 20000", "skip"})
    play(game, "skip", "borrow 10000")
    assert player(game, 1, "cash", "notes", "attack", "defence", "row") == (35_000, 10_000, 1, 1, None)


def test_a_market_of_no_places_is_not_dealt():
    assert play(start("goals", changes={"fields.market.size": 0}), *SET_UP[:2]).actor == 0


def test_the_instalment_is_rounded_up_to_a_thousand():
    game = on_field("income", {"notes": 30_000}, round=3, changes={"loans.instalment_percent": 7})
    assert player(play(game, "skip"), 0, "cash") == 25_000 + 10_000 - 3000


def test_a_credit_limit_counts_notes_so_a_double_loan_counts_twice():
    assert legal(annas_turn({"notes": 10_000}, changes=credit(30_000)), "borrow") == {"borrow 10000"}
    assert not legal(annas_turn({"notes": 20_000}, changes=credit(30_000)), "borrow")
    assert not legal(annas_turn({"notes": 90_000}, changes=credit(30_000)), "borrow")


def test_a_credit_limit_holds_at_the_bank_and_in_the_set_up():
    game = on_field("bank", {"notes": 10_000}, changes=credit(30_000))
    assert legal(game) == {"borrow 10000", "borrow 20000", "skip"}
    assert legal(play(start("goals", changes=credit(10_000)), *SET_UP)) == {"borrow 10000", "skip"}
    assert phase(play(start("goals", changes=credit(0)), *SET_UP)) == "entry"


@pytest.mark.parametrize(("notes", "cash", "loan"), [(100, 0, 0), (110, 9, 10), (200, 0, 10), (310, 9, 30)])
def test_a_forced_loan_is_the_smallest_that_covers_the_debt_past_any_limit(notes, cash, loan):
    game = on_field("income", {"cash": 0, "notes": notes * 1000}, round=3, changes=credit(0))
    assert player(play(game, "skip"), 0, "cash", "notes") == (cash * 1000, (notes + 2 * loan) * 1000)


@pytest.mark.parametrize(
    ("names", "first"),
    [
        (["Béla", "anna"], 1),
        (["anna", "Ádám"], 1),
        (["Ödön", "Ottó"], 1),
        (["Pál", "Ödön"], 1),
        (["Özséb", "Őrs"], 1),
        (["Őze", "Örs"], 1),
        (["Üde", "Uzor"], 1),
        (["Vera", "Űrsi"], 1),
        (["O\u0308dön", "Ottó"], 1),
        (["Ottó", "Óbert"], 1),
        (["Annabella", "Anna"], 1),
        (["Éva", "eva"], 0),
        (["eva", "Éva"], 0),
    ],
)
def test_top_order_in_round_1_is_alphabetical_as_in_hungarian(names, first):
    assert start("goals", names, position={}).actor == first


def test_top_order_is_by_row_after_round_1():
    game = new_round({"row": 5}, {"row": 6}, {"row": 2})
    asked = [game.actor, play(game, "skip").actor, play(game, "skip").actor]
    assert (asked, play(game, "skip").actor) == ([2, 0, 1], 2)


def test_a_missing_row_counts_as_the_seat_plus_one():
    game = new_round({"row": 3}, {})
    assert (game.actor, player(game, 1, "row")) == (1, None)


def test_a_player_with_no_cash_is_not_asked_to_enter():
    assert new_round({"cash": 0}, {}).actor == 1


def test_the_topmost_entrant_opens_and_bidding_goes_clockwise():
    game = play(new_round({"row": 1}, {"row": 4}, {"row": 2}, {"row": 6}), "skip", "enter", "enter", "enter")
    assert [game.actor, play(game, "bid 1000").actor, play(game, "bid 2000").actor] == [2, 3, 1]


def test_dropping_out_is_final_and_only_the_last_one_left_pays():
    game = play(new_round({}, {}, {}), "enter", "enter", "enter", "bid 1000", "skip", "bid 2000", "bid 5000")
    assert (game.actor, game.legal()[0]) == (2, "bid 6000")
    play(game, "skip")
    assert [player(game, seat, "cash") for seat in range(3)] == [19_000, 24_000, 24_000]
    assert game.actor == 0


def test_an_opener_with_no_cash_drops_out_and_the_last_one_starts_for_nothing():
    game = play(new_round({"cash": 1000}, {}), "enter", "enter")
    assert (game.actor, phase(game), player(game, 1, "cash")) == (1, "borrow-or-go", 24_000)


def test_the_duty_to_open_passes_on_from_a_player_with_no_cash():
    game = play(new_round({"cash": 1000}, {"cash": 3000}, {}), "enter", "enter", "enter")
    assert (game.actor, legal(game)) == (1, {"bid 1000", "bid 2000"})


def test_the_others_follow_the_starter_clockwise():
    game = play(new_round({}, {}, {}), "skip", "enter", "skip")
    turns = [game.actor, play(game, "go 1", "skip").actor, play(game, "go 5", "skip").actor]
    assert turns == [1, 2, 0]


def test_a_field_is_free_again_in_the_next_column():
    game = annas_turn({"row": 1}, {"row": 2})
    assert len(legal(game, "go")) == 6
    assert legal(play(game, "go 1", "skip"), "go") == {"go 2", "go 3", "go 4", "go 5", "go 6"}


def test_the_last_free_field_is_taken_without_asking():
    board = {"board.columns": [["match", "income"]] * 3}
    game = play(annas_turn(changes=board), "go 1", "skip", "borrow 10000")
    assert (player(game, 1, "row"), legal(game)) == (2, {"collect", "skip"})


def test_after_the_last_column_comes_the_first():
    board = {"board.columns": [["bank", "match"], ["tv", "tv"], ["tv", "tv"]]}
    assert phase(play(annas_turn(round=4, changes=board), "go 1")) == "bank"


@pytest.mark.parametrize(("round", "cash"), [(2, 25_000), (3, 35_000), (4, 25_000), (15, 35_000)])
def test_every_third_column_is_a_payday(round, cash):
    assert player(play(on_field("income", round=round), "skip"), 0, "cash") == cash


def test_a_payday_is_one_net_sum_with_both_bonuses():
    club = {"cash": 0, "victory": 4, "contract": 2, "stadium": 2, "stars": ["fw16", "yo6"], "notes": 50_000}
    game = on_field("income", club, round=3)
    assert log_of(game, "skip")[1] == (
        "Payday for Anna: $14,000 victory field + $9,000 contract + $6,000 stadium"
        " − $5,000 wages − $5,000 instalment = +$19,000."
    )
    assert player(game, 0, "cash", "notes") == (19_000, 50_000)


def test_a_payday_counts_what_the_activity_brought():
    game = play(on_field("bank", round=3), "borrow 40000")
    assert player(game, 0, "cash") == 25_000 + 40_000 + 10_000 - 4000


def test_the_round_ends_when_every_pawn_has_moved():
    game = play(before_field("income"), "go 4", "skip", "go 3", "skip")
    assert (game.view(None)["round"], skip_all(game, "entry").actor) == (3, 1)
