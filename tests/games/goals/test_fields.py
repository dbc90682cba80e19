"""What each kind of field does."""

import pytest

from tarsas.games.goals.rules.kinds import KINDS, VERBS, verb_of
from tests.support.football import on_field, phase, skip_all
from tests.support.playing import edition_data, legal, play, player

REFERENCE = edition_data("goals")
ALL_STARS = list(REFERENCE["stars"])
ALL_YOUTHS = list(REFERENCE["youths"])


def is_over(game):
    """Whether Anna's turn has ended."""
    return (game.actor, phase(game)) == (1, "borrow-or-go")


def only_card(**effect):
    return {"chance": {"only": effect}}


@pytest.mark.parametrize("kind", KINDS)
def test_a_field_offers_just_what_its_verbs_say(kind):
    game = on_field(kind, {"stars": ["fw1", "fw2"], "victory": 1}, market=["df1"])
    assert {verb_of(move) for move in game.legal() if move != "skip"} == set(VERBS[kind])


@pytest.mark.parametrize("kind", KINDS)
def test_every_field_may_be_skipped(kind):
    club = {"stars": ["fw1", "fw2"], "victory": 1}
    game = play(on_field(kind, club, market=["df1"]), "skip")
    assert is_over(game)
    assert player(game, 0, "cash") == 25_000


@pytest.mark.parametrize(
    ("kind", "club", "offers"),
    [
        ("teamwork", {"cash": 9000}, ["train teamwork"]),
        ("attack", {}, ["train attack", "train attack attack"]),
        ("defence", {"defence": 5}, ["train defence"]),
        ("camp", {"cash": 5000, "attack": 6}, ["train defence", "train speed", "train teamwork"]),
        ("stadium", {"cash": 7000}, ["collect"]),
        ("stadium", {"cash": 8000}, ["build", "collect"]),
        ("stadium", {"stadium": 3}, ["collect"]),
        ("purchase", {"cash": 8000}, ["buy df1"]),
        ("youth", {"cash": 2000}, ["recruit"]),
        ("contract", {"stars": ["fw1", "yo1"], "victory": 1}, ["sign 1"]),
        ("contract", {"stars": ["fw1", "fw2", "fw3"], "victory": 3, "stadium": 1}, ["sign 1", "sign 2"]),
    ],
)
def test_a_field_offers_what_the_club_can_pay_and_may_have(kind, club, offers):
    assert legal(on_field(kind, club, market=["df1", "df4"])) == {*offers, "skip"}


@pytest.mark.parametrize(
    ("kind", "club"),
    [
        ("speed", {"cash": 4000}),
        ("attack", {"attack": 6}),
        ("youth", {"cash": 1000}),
        ("youth", {"stars": ALL_YOUTHS}),
        ("purchase", {}),
        ("auction", {"stars": ALL_STARS}),
        ("transfer", {"stars": ALL_STARS}),
        ("sale", {}),
        ("contract", {"stars": ["fw1"], "victory": 1}),
        ("contract", {"stars": ["fw1", "fw2", "fw3"], "victory": 3, "stadium": 1, "contract": 2}),
    ],
)
def test_a_field_with_nothing_on_offer_asks_nothing(kind, club):
    assert is_over(on_field(kind, club))


def test_the_camp_offers_four_single_units_and_ten_pairs():
    assert len(legal(on_field("camp"), "train")) == 14


def test_a_level_costs_the_editions_price_and_cards_the_rulebooks():
    game = play(on_field("camp", changes={"team.level_price": 7000}), "train defence teamwork")
    assert player(game, 0, "cash", "defence", "teamwork") == (13_000, 3, 3)


def test_a_youth_costs_the_fee_and_comes_from_the_youth_deck():
    game = play(on_field("youth", {}, {"stars": ["yo1"]}), "recruit")
    assert game.chances() == {f"star {youth}": 1 for youth in ALL_YOUTHS[1:]}
    assert player(play(game, "star yo4"), 0, "cash", "stars") == (23_000, ["yo4"])


@pytest.mark.parametrize(
    ("card", "club", "key", "value"),
    [
        ("c11", {"attack": 5}, "attack", 6),
        ("c16", {"defence": 0}, "defence", 0),
        ("c20", {"speed": 1}, "speed", 0),
        ("c17", {"teamwork": 1}, "teamwork", 4),
        ("c22", {"notes": 10_000}, "notes", 0),
        ("c21", {"notes": 30_000}, "notes", 20_000),
        ("c24", {}, "goal_cards", 1),
        ("c09", {"cash": 1000}, "cash", 3000),
        ("c09", {"cash": 1000}, "notes", 20_000),
    ],
)
def test_a_chance_card_keeps_every_count_in_its_bounds(card, club, key, value):
    assert player(play(on_field("chance", club), "draw", f"card {card}"), 0, key) == value


def test_a_chance_cards_cash_comes_last():
    game = on_field("chance", {"cash": 0}, changes=only_card(cash=-1000, notes=-20_000))
    assert player(play(game, "draw"), 0, "cash", "notes") == (9000, 20_000)


def test_a_drawn_card_stays_out_until_the_deck_is_empty():
    deck = {"a": {"speed": 1}, "b": {"speed": 10}, "c": {"speed": 100}}
    game = on_field("joker", {}, {}, {}, {}, changes={"chance": deck, "board.columns": [["joker"] * 4] * 3})
    draw = ("as chance", "draw")
    play(game, *draw, "card b", "go 2", *draw)
    assert legal(game) == {"card a", "card c"}
    play(game, "card c", "go 3", *draw)
    assert player(game, 2, "speed") == 1
    assert legal(play(game, "go 4", *draw)) == {"card a", "card b", "card c"}


def test_the_joker_acts_as_any_other_kind_of_field():
    game = on_field("joker")
    assert len(legal(game, "as ")) == 17
    assert player(play(game, "as bank", "borrow 30000"), 0, "cash", "notes") == (55_000, 30_000)
    assert is_over(game)


def test_the_joker_as_a_transfer_field_gives_both_halves():
    game = play(on_field("joker", market=["df1"]), "as transfer", "buy df1", "star fw1")
    assert legal(game) == {"auction", "skip"}


@pytest.mark.parametrize(("kind", "takings"), [("income", 6000), ("tv", 7000), ("stadium", 10_000)])
def test_collecting(kind, takings):
    game = on_field(kind, {"cash": 0, "stars": ["fw1", "gk1", "yo1"], "stadium": 2})
    assert player(play(game, "collect"), 0, "cash") == takings


def test_a_stadium_is_built_one_level_a_turn():
    game = play(on_field("stadium", {"stadium": 1}), "build")
    assert (player(game, 0, "cash", "stadium"), is_over(game)) == ((17_000, 2), True)


def test_the_deck_refills_the_place_of_a_star_bought():
    game = play(on_field("purchase", {}, {"stars": ["gk1"]}, market=["df1", "df4"]), "buy df4")
    assert set(game.chances()) == {f"star {star}" for star in ALL_STARS if star not in ("gk1", "df1", "df4")}
    play(game, "star fw9")
    assert sorted(game.view(None)["market"]) == ["df1", "fw9"]
    assert (player(game, 0, "cash", "stars"), is_over(game)) == ((14_000, ["df4"]), True)


def test_an_empty_deck_leaves_the_place_empty():
    game = play(on_field("purchase", {}, {"stars": ALL_STARS[1:]}, market=["gk1"]), "buy gk1")
    assert (game.view(None)["market"], is_over(game)) == ([], True)


def test_bids_for_a_star_start_at_half_its_price_rounded_up():
    game = play(on_field("auction", {"cash": 8000}), "auction", "star gk3")
    assert (game.actor, legal(game)) == (0, {"bid 7000", "bid 8000", "skip"})


def test_the_opening_bid_is_never_nothing():
    game = play(on_field("auction", changes={"fields.market.opening_bid_percent": 0}), "auction", "star gk3")
    assert game.legal()[0] == "bid 1000"


def test_the_last_bidder_is_still_asked_when_all_others_have_skipped():
    game = play(on_field("auction", {}, {}, {}), "auction", "star fw1", "skip", "skip")
    assert game.actor == 2
    assert player(play(game, "bid 4000"), 2, "cash", "stars") == (21_000, ["fw1"])
    assert is_over(game)


def test_a_star_with_no_bid_returns_to_the_deck():
    game = on_field("auction", changes={"board.columns": [["auction", "auction", "match"]] * 3})
    play(game, "auction", "star fw1", "skip", "skip", "go 2", "auction")
    assert len(game.chances()) == len(ALL_STARS)


def test_a_transfer_field_gives_a_purchase_after_an_auction_and_no_more():
    game = play(on_field("transfer", market=["df1", "df2"]), "auction", "star fw1", "skip", "bid 4000")
    assert (game.actor, legal(game)) == (0, {"buy df1", "buy df2", "skip"})
    assert is_over(play(game, "buy df1", "star fw2"))


def test_a_transfer_field_gives_an_auction_after_a_purchase_and_one_payday():
    game = play(on_field("transfer", market=["df1"], round=3), "buy df1", "star fw2", "auction", "star fw1")
    skip_all(game, "star-bid")
    assert (player(game, 0, "cash"), is_over(game)) == (25_000 - 8000 + 10_000 - 1000, True)


@pytest.mark.parametrize(
    ("star", "price", "kind", "draw"),
    [("gk3", 10_000, "auction", "auction"), ("yo1", 2000, "youth", "recruit")],
)
def test_a_star_sells_for_a_share_rounded_down_and_returns_to_its_own_deck(star, price, kind, draw):
    board = {"board.columns": [["sale", kind, "match"]] * 3}
    game = play(on_field("sale", {"cash": 0, "stars": [star]}, changes=board), f"sell {star}")
    assert player(game, 0, "cash", "stars") == (price, [])
    assert f"star {star}" in play(game, "go 2", draw).legal()


def test_a_contract_is_never_checked_again():
    game = play(on_field("income", {"contract": 1}, round=3), "skip")
    assert player(game, 0, "cash", "contract") == (25_000 + 10_000 + 4000, 1)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"stat": "stars", "at_least": 4, "at_most": 4}, True),
        ({"stat": "stars", "at_most": 3}, False),
        ({"stat": "youths", "at_least": 2}, True),
        ({"stat": "youths", "at_least": 3}, False),
        ({"stat": "attackers", "at_least": 2, "most": True}, True),
        ({"stat": "keepers", "most": True}, False),
        ({"stat": "defenders", "at_least": 1, "at_most": 1}, True),
        ({"stat": "cash", "most": True}, False),
        ({"stat": "speed", "most": True}, True),
    ],
)
def test_conditions_count_youths_as_stars_and_most_is_strictly_more_than_every_rival(condition, holds):
    contracts = {"contracts": [{"bonus": 1000, "conditions": [condition]}]}
    club = {"stars": ["fw1", "yo8", "yo1", "df1"], "speed": 2}
    game = on_field("contract", club, {"cash": 0, "speed": 1}, {"stars": ["gk1"]}, changes=contracts)
    assert ("sign 1" in game.legal()) == holds
