"""Kocka Burger, rule by rule, where the conformance cases leave off."""

import pytest

from tests.support.kitchen import SMALL_DINER, ends, kitchen
from tests.support.playing import legal, log_of, play, player, start

FIRST_TWELVE = [f"deal g{number:02}" for number in range(1, 13)]


def guests(game):
    return game.view(None)["guests"]


# The board and the set-up (rules 1–6)


@pytest.mark.parametrize(("at", "enters"), [("B2", True), ("A3", False), ("C1", False)])
def test_start_is_entered_from_b2_alone(at, enters):
    game = play(kitchen(at), "roll 1")
    assert ("move START" in game.legal() or player(game, 0, "at") == "START") == enters


def test_no_path_leads_through_start():
    assert ends(kitchen("B2", "B3", "C2"), 2) == set()


def test_coffee_is_the_only_field_out_of_reach_of_c5():
    counters = {"G4": "g01", "G5": "g06", "G6": "g03", "G7": "g04"}
    rich = {"at": "C5", "hand": {"coffee": 1, "cola": 1, "fries": 1}}
    reached = ends(kitchen(rich, guests=counters), 5) | ends(kitchen(rich, guests=counters), 6)
    assert set(kitchen().setup.edition.floor.fields) - reached == {"C5", "E10", "STOP"}


def test_guests_are_dealt_row_by_row_and_then_seat_0_starts():
    game = play(start("burger"), *FIRST_TWELVE[:5])
    assert guests(game) == {"K4": "g01", "K5": "g02", "K6": "g03", "K7": "g04", "L4": "g05"}
    play(game, *FIRST_TWELVE[5:], "roll 2")
    assert (guests(game)["M7"], game.view(None)["to_come"], game.actor) == ("g12", 0, 0)


def test_every_card_not_yet_seen_is_equally_likely():
    game = kitchen({"at": "C5", "served": ["g03"]}, left=["g04"])
    play(game, "roll 1", "call 4")
    assert game.chances() == {f"deal g{number:02}": 1 for number in range(5, 49)}


def test_play_goes_round_in_seat_order():
    game = play(kitchen("C3", "C5", "C7", turn=2), "roll 1")
    assert game.actor == 2
    assert play(game, "move D7", "roll 1").actor == 0


# Trading (rule 7)


def test_any_two_cards_buy_any_one_even_of_a_kind_just_given():
    game = kitchen({"hand": {"bun": 2, "cola": 1}})
    assert len(game.legal()) == 2 * 12 + 1
    assert player(play(game, "trade bun cola cola"), 0, "hand") == {"bun": 1, "cola": 1}


def test_trading_goes_on_until_skip():
    game = play(kitchen({"hand": {"bun": 5}}), "trade bun bun cola", "trade bun cola patty")
    assert game.actor == 0
    assert play(game, "skip").actor == "chance"
    assert not legal(play(game, "roll 2"), "trade")


def test_one_card_cannot_be_traded():
    assert kitchen({"hand": {"bun": 1}}).actor == "chance"


def test_cards_are_traded_only_on_start():
    assert kitchen({"at": "B2", "hand": {"bun": 2}}).actor == "chance"


def test_trading_on_arrival_ends_the_turn():
    game = play(kitchen({"at": "B2", "hand": {"bun": 2}}, "C5"), "roll 1", "move START", "skip", "roll 1")
    assert game.actor == 1


# Moving (rules 8–16)


def test_the_turn_passes_when_neither_a_move_nor_a_call_is_possible():
    game = kitchen("B2", "START", turn=1)
    assert log_of(game, "roll 6") == ["Béla rolls a 6.", "Anna stands on B2, so a 6 cannot leave START."]
    assert (player(game, 1, "at"), game.view(None)["turn"]) == ("START", 0)


def test_a_pawn_that_is_hemmed_in_must_call():
    game = play(kitchen("E2", "D2", "E3", "E1", guests={"K4": "g01"}, to_come=0), "roll 2")
    assert guests(game) == {"G4": "g01"}


@pytest.mark.parametrize("at", ["START", "STOP", "C1", "F4"])
def test_guests_are_called_only_from_a_plain_field(at):
    game = play(kitchen(at), "roll 6")
    assert game.actor == 0
    assert not legal(game, "call")


def test_a_path_crosses_an_empty_ingredient_field_and_collects_nothing():
    game = play(kitchen("B3", "B4", "C3"), "roll 4", "move B5")
    assert player(game, 0, "at", "hand") == ("B5", {})


def test_a_pawn_on_an_ingredient_field_blocks_it():
    assert "B5" not in ends(kitchen("B3", "B4", "C3", "A4"), 4)


def test_a_path_never_crosses_a_till():
    scene = ({"at": "E4", "hand": {"coffee": 1}}, "E5")
    assert "F5" not in ends(kitchen(*scene, guests={"G5": "g01"}), 2)
    assert "F5" in ends(kitchen(scene[0], guests={"G5": "g01"}), 2)


def test_a_path_leads_from_one_till_straight_to_the_next():
    game = kitchen({"at": "F4", "hand": {"coffee": 1}}, guests={"G5": "g01", "G6": "g06"})
    assert ends(game.copy(), 1) == {"E4", "F5"}
    assert "F6" not in ends(game.copy(), 2)
    assert "F6" in ends(game, 4)


def test_no_move_ends_on_stop():
    assert ends(kitchen("B9"), 1) == {"B8", "C9"}


def test_serving_takes_the_whole_order_and_no_more():
    hand = {"bun": 1, "patty": 3, "cheese": 1, "cola": 1}
    game = play(kitchen({"at": "E4", "hand": hand}, guests={"J4": "g28", "K4": "g01"}), "roll 1", "move F4")
    assert player(game, 0, "hand", "served", "revenue") == ({"patty": 1, "cola": 1}, ["g28"], 1000)
    assert (guests(game), game.view(None)["to_come"]) == ({"K4": "g01"}, 10)


def test_an_order_for_two_of_a_kind_needs_both():
    assert "F4" not in ends(kitchen({"at": "E4", "hand": {"coffee": 1}}, guests={"G4": "g13"}), 1)


@pytest.mark.parametrize("roll", [2, 3, 4, 5])
def test_only_a_1_or_a_6_leaves_stop(roll):
    game = play(kitchen("STOP"), f"roll {roll}")
    assert (player(game, 0, "at"), game.view(None)["turn"]) == ("STOP", 1)


def test_a_6_with_no_legal_move_stays_on_stop():
    game = play(kitchen("STOP", "B9"), "roll 6")
    assert (player(game, 0, "at"), game.view(None)["turn"]) == ("STOP", 1)


def test_a_gentle_stop_is_left_on_any_roll():
    assert ends(kitchen("STOP", options={"stop": "gentle"}), 3) == {"B9", "B7", "C8", "D9", "A8", "C10"}


# Meeting a rival (rules 17 and 18)


def test_one_of_several_rivals_is_chosen():
    game = play(kitchen("C4", {"at": "C5", "hand": {"bun": 2}}, "C5", "C6"), "roll 1", "move C5")
    assert legal(game) == {"stop 1", "steal 1 bun", "stop 2", "skip"}
    play(game, "stop 2")
    assert [player(game, seat, "at") for seat in range(3)] == ["C5", "C5", "STOP"]
    assert game.actor == "chance"


def test_a_robbed_pawn_stays_where_it_is():
    game = play(kitchen("C4", {"at": "C5", "hand": {"bun": 1}}), "roll 1", "move C5", "steal 1 bun")
    assert player(game, 1, "at", "hand") == ("C5", {})


def test_a_rival_met_may_be_left_in_peace():
    game = play(kitchen("C4", {"at": "C5", "hand": {"bun": 1}}), "roll 1", "move C5", "skip")
    assert player(game, 1, "at", "hand") == ("C5", {"bun": 1})


def test_a_call_beside_a_rival_is_no_meeting():
    assert play(kitchen("C5", "C5", to_come=0), "roll 1", "call 4").actor == "chance"


@pytest.mark.parametrize(("origin", "shared"), [("B2", "START"), ("B3", "A3"), ("E4", "F4")])
def test_start_ingredients_and_tills_are_shared_in_peace(origin, shared):
    game = kitchen({"at": origin, "hand": {"coffee": 1}}, shared, guests={"G4": "g01", "K5": "g02"})
    assert play(game, "roll 1", f"move {shared}").actor == "chance"


# Guests and the end (rules 19–23)


def test_k_is_called_only_when_the_counter_is_empty():
    game = play(kitchen("C5", guests={"G4": "g01", "K4": "g02"}), "roll 1", "call 4")
    assert (guests(game), game.view(None)["to_come"]) == ({"H4": "g01", "K4": "g02"}, 10)


def test_an_empty_queue_cannot_be_called():
    assert legal(play(kitchen("C5"), "roll 1"), "call") == {"call 4", "call 5"}


def test_a_new_guest_takes_the_first_empty_place():
    game = play(kitchen("C5", guests={"K4": "g01", "L4": "g02"}, to_come=1), "roll 1", "call 4", "deal g30")
    assert (guests(game), game.view(None)["to_come"]) == ({"G4": "g01", "K4": "g02", "L4": "g30"}, 0)


def test_the_last_card_of_the_deck_deals_itself():
    gone = [f"g{number:02}" for number in range(2, 48)]
    game = play(kitchen("C5", guests={"K4": "g01"}, left=gone, to_come=1), "roll 1", "call 4")
    assert (guests(game), game.moves()) == ({"G4": "g01", "K4": "g48"}, ["roll 1", "call 4"])


def test_the_guests_option_sets_how_many_are_dealt_in_all():
    assert play(start("burger", options={"guests": 48}), *FIRST_TWELVE).view(None)["to_come"] == 36


def test_the_game_ends_with_an_empty_board_though_guests_are_to_come():
    game = play(kitchen("C5", guests={"J4": "g01"}, to_come=5), "roll 1", "call 4")
    assert (game.actor, list(game.legal()), game.view(None)["left"]) == (None, [], ["g01"])


@pytest.mark.parametrize(("scoring", "winners"), [("revenue", [0, 2]), ("guests", [1, 2])])
def test_a_tie_is_a_shared_win(scoring, winners):
    # The takings are 1,000 from one guest, 550 from two, and 1,000 from two.
    seats = [{"at": "C5", "served": ["g27"]}, {"served": ["g03", "g02"]}, {"served": ["g10", "g11"]}]
    game = kitchen(*seats, guests={"J4": "g01"}, options={"scoring": scoring})
    assert play(game, "roll 1", "call 4").view(None)["winners"] == winners


# Another board


def test_the_first_deal_is_three_guests_a_till():
    game = play(start("burger", changes=SMALL_DINER), *[f"deal v{number}" for number in range(1, 7)])
    assert guests(game) == {"K4": "v1", "K5": "v2", "L4": "v3", "L5": "v4", "M4": "v5", "M5": "v6"}
    assert game.view(None)["to_come"] == 0
    assert ends(game, 2) == {"A3", "B2"}


def test_another_board_has_its_own_exits_menu_and_trades():
    game = kitchen({"hand": {"tea": 2}}, "STOP", guests={"G4": "v2"}, changes=SMALL_DINER)
    assert legal(game) == {"trade tea tea cake", "trade tea tea tea", "skip"}
    assert player(play(game, "skip", "roll 1", "roll 1"), 1, "at") == "A4"
    game = kitchen({"at": "B4", "hand": {"tea": 1, "cake": 1}}, guests={"G4": "v2"}, changes=SMALL_DINER)
    assert player(play(game, "roll 1", "move C4"), 0, "revenue") == 350
