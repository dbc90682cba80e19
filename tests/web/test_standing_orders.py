"""What the table decides for a player, and what it tells them before a risky choice."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.decisions import CHALLENGE, CLUB, NO_AUCTION, READY, RIVAL, THREE, WON
from tests.support.seeding import bot, person, seed_table, stored

OTHERS = "the-device-of-the-other-two-0000"
CLUBS = {"round": 2, "market": ["fw16"], "players": [CLUB, RIVAL, {"mission": "thrifty"}]}
OUTCLASSED = CLUBS | {"players": [CLUB | {"attack": 0}, RIVAL | {"defence": 6}, {}]}
SHOOTER = [*READY, "kickoff c1", "pass e1"]


def table_with(db, moves, position=CLUBS, **orders):
    """Anna has these orders. The others are asked everything."""
    seats = [person("Anna", orders=json.dumps(orders)), *(person(name, OTHERS) for name in THREE[1:])]
    return seed_table(db, "goals", seats, position, moves)


def by_order(db, table):
    return [entry.move for entry in stored(db, table).entries if entry.maker == "order"]


@pytest.mark.parametrize(
    ("moves", "position", "orders", "made"),
    [
        ([*NO_AUCTION, "go 4"], CLUBS | {"round": 1}, {}, ["collect"]),
        ([*NO_AUCTION, "go 4"], CLUBS | {"round": 1}, {"empty_choices": "ask"}, []),
        ([*NO_AUCTION, "go 4"], CLUBS | {"round": 3}, {}, []),
        ([*SHOOTER, "roll 2 2", "roll 3 3"], CLUBS, {}, ["keep"]),
        ([*SHOOTER, "roll 2 2", "roll 3 4"], CLUBS, {}, []),
        ([*SHOOTER, "roll 1 1", "roll 6 5"], OUTCLASSED, {}, ["keep"]),
        ([], CLUBS, {"first_move": 0}, ["skip"]),
        ([], CLUBS, {"first_move": 3000}, ["enter"]),
        (["enter", "enter", "skip", "bid 1000", "bid 2000"], CLUBS, {"first_move": 3000}, ["bid 3000"]),
        (["enter", "enter", "skip", "bid 1000", "bid 3000"], CLUBS, {"first_move": 3000}, ["skip"]),
        ([*NO_AUCTION, "go 2", "auction", "star fw15"], CLUBS, {"stars": 10000}, ["bid 9000"]),
        ([*NO_AUCTION, "go 2", "auction", "star fw15"], CLUBS, {"stars": 8000}, ["skip"]),
        (READY[:-3], CLUBS, {"bets": "skip"}, ["skip"]),
        ([*CHALLENGE, "accept"], CLUBS, {"play_for_me_in": "1/1"}, []),
    ],
    ids=[
        "plain-collect", "ask-everything", "build-or-collect-is-asked", "ahead", "behind-is-asked",
        "cannot-win", "stay-out", "enter", "raise", "past-the-ceiling", "open-for-a-star",
        "star-too-dear", "no-bets", "another-match",
    ],
)  # fmt: skip
def test_an_order_makes_just_the_moves_that_it_covers(moves, position, orders, made, tmp_path):
    db = tmp_path / "games.db"
    assert by_order(db, table_with(db, moves, position, **orders)) == made


def test_orders_are_changed_at_any_time_act_for_an_absent_player_and_stay_secret(screens, server):
    table = table_with(server.db, ["enter"])
    anna, others, sent = screens(server).open(table), screens(server, OTHERS), []
    others.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sent.append(frame)))
    others.open(table)
    orders_before = others.page.inner_html("#orders")
    anna.page.get_by_role("button", name="Orders", exact=True).click()
    anna.page.get_by_label("The auction for the first move").select_option("5000")
    anna.page.get_by_role("button", name="Save").click()
    anna.settle().page.close()
    for name in ("Enter", "Stay out", "Bid $2,000"):
        others.press(name)
    assert by_order(server.db, table) == ["bid 1000", "bid 3000"]
    assert others.page.inner_html("#orders") == orders_before
    assert not any('id=\\"orders\\"' in frame for frame in sent[1:])


@pytest.mark.full
def test_a_match_can_be_played_for_me(screens, server):
    table = table_with(server.db, [*CHALLENGE, "accept"])
    screens(server).open(table).press("Play this match for me")
    others = screens(server, OTHERS).open(table)
    # Anna is never asked, so the others always find the move theirs.
    assert others.play(decisions=7) == 7
    assert {move.split()[0] for move in by_order(server.db, table)} >= {"place", "skip", "kickoff", "pass"}


def test_my_last_line_up_is_one_click_and_turns_round_for_the_other_end(screens, server):
    position = CLUBS | {"players": [CLUB, {}, {}]}
    placed = ["place gk3 dark-goal", "place fw5 e1", "place df4 a2", "place yo8 d2"]
    first = [*CHALLENGE, "accept", *placed, "skip", "skip", "skip", *WON[len(READY) :]]
    second = [
        "go 4",
        "skip",
        "go 5",
        "skip",
        "skip",
        "skip",
        "skip",
        "go 1",
        "skip",
        "go 3",
        "challenge 0",
        "accept",
    ]
    table = table_with(server.db, [*first, *second], position)
    screens(server).open(table).press("My last line-up")
    assert by_order(server.db, table) == [
        "place gk3 light-goal",
        "place fw5 a2",
        "place df4 e1",
        "place yo8 b1",
    ]


@pytest.mark.full
def test_a_bid_can_be_left_to_the_table(screens, server):
    table = table_with(server.db, [*NO_AUCTION, "go 2", "auction", "star fw15"])
    anna, others = screens(server).open(table), screens(server, OTHERS).open(table)
    anna.press("+5,000")
    anna.press("Bid for me up to $14,000")
    for name in ("Bid $10,000", "Drop out", "+5,000", "Bid $17,000"):
        others.press(name)
    assert by_order(server.db, table) == ["bid 9000", "bid 11000", "skip"]


def test_before_a_purchase_the_page_says_what_the_payday_will_force(screen, server):
    position = CLUBS | {"round": 3, "players": [{"cash": 23000, "notes": 90000}, {}, {}]}
    screen.open(table_with(server.db, [*NO_AUCTION, "go 5"], position))
    expect(screen.page.locator('#bar [data-move="buy fw16"] small')).to_have_text(
        "payday −$3,000: a forced loan of $10,000"
    )


def test_before_field_six_the_page_says_how_many_steps_could_be_lost(screen, server):
    position = CLUBS | {"players": [CLUB | {"victory": 5, "goal_cards": 4}, RIVAL, {}]}
    screen.open(table_with(server.db, WON, position))
    expect(screen.page.locator('[data-move="redeem 5"]')).to_contain_text(
        "to field 11 if your mission is met, or else only to 6, losing 2 steps"
    )


def test_a_mission_and_a_contract_show_how_near_the_player_is(screen, server):
    page = screen.open(table_with(server.db, [])).page
    expect(page.locator(".mission li")).to_have_text(
        ["Stadium level: more than every rival (now 1 against 0)", "Stadium level: at least 2 (now 1)"]
    )
    expect(page.locator(".mission li").get_by_role("img", name="Not met")).to_have_count(1)
    expect(page.locator(".contract").last.locator(".own")).to_have_text(["4", "3", "1"])


def test_the_short_game_is_one_click_and_skips_empty_choices(screen, server):
    screen.page.goto(server.url)
    screen.page.get_by_role("button", name="Short game").click()
    screen.give_a_name()
    table = stored(server.db, screen.settle().table_id).table
    assert (table.options, table.seats[0].orders) == ({"target": 9}, "{}")


@pytest.mark.full
def test_an_order_for_one_auction_ends_with_an_undo_and_with_the_game(screens, server):
    seats = [person("Anna", orders='{"bets":"skip"}'), bot("Robi")]
    table = seed_table(server.db, "goals", seats, {"round": 2}, ["enter", "enter"])
    anna = screens(server).open(table)
    anna.press("Bid for me up to $1,000")
    assert "bid_for_me_in" in stored(server.db, table).table.seats[0].orders
    anna.page.get_by_role("button", name="Undo").click()
    expect(anna.page.locator("#bar h2")).to_have_text("Anna, bid for the first move?")
    assert stored(server.db, table).table.seats[0].orders == '{"bets":"skip"}'

    seats[0] = person("Anna", orders='{"bets":"skip","play_for_me_in":"3/1"}')
    ended = seed_table(server.db, "goals", seats, {"round": 2})
    anna.open(ended).menu("End the game early", sure=True)
    anna.page.get_by_role("button", name="Play again").click()
    anna.page.wait_for_url(lambda url: ended not in url)
    assert stored(server.db, anna.table_id).table.seats[1].orders == '{"bets":"skip"}'


def test_an_order_for_one_occasion_is_confirmed_by_touch_and_can_be_cancelled(screens, server):
    table = table_with(server.db, [*NO_AUCTION, "go 2", "auction", "star fw15"])
    anna = screens(server, has_touch=True, is_mobile=True).open(table)
    anna.press("Bid for me up to $9,000")
    assert by_order(server.db, table) == []
    anna.page.get_by_role("button", name="Confirm", exact=True).tap()
    assert by_order(server.db, anna.settle().table_id) == ["bid 9000"]
    anna.menu("Standing orders")
    anna.page.get_by_role("button", name="Cancel my orders").tap()
    assert stored(server.db, anna.settle().table_id).table.seats[0].orders == "{}"


def test_at_a_shared_screen_only_one_players_orders_are_unfolded(screen, server):
    page = screen.open(seed_table(server.db, "goals", THREE, CLUBS)).page
    page.get_by_role("button", name="Orders", exact=True).click()
    expect(page.locator("#orders select:visible")).to_have_count(0)
    for name in ("Anna", "Béla"):
        page.locator("#orders summary", has_text=name).click()
    page.locator("#orders-blue").get_by_label("Bets").select_option("skip")
    expect(page.locator("#orders details[open]")).to_have_id("orders-blue")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#orders details[open]")).to_have_count(0)
    assert [seat.orders for seat in stored(server.db, screen.table_id).table.seats] == [
        None,
        '{"empty_choices":"ask","bets":"skip"}',
        None,
    ]


def test_arrowing_through_an_order_gives_none_of_those_on_the_way(screen, server):
    table = table_with(server.db, [])
    page, before = screen.open(table).page, stored(server.db, table).table.sequence
    page.get_by_role("button", name="Orders", exact=True).click()
    first_move = page.get_by_label("The auction for the first move")
    for _ in range(3):
        first_move.press("ArrowDown")
    expect(page.locator("#orders")).to_contain_text("Your changes are not in force yet.", use_inner_text=True)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Orders", exact=True).click()
    expect(first_move).to_have_value("ask")
    assert stored(server.db, table).table.sequence == before


@pytest.mark.full
def test_a_second_tab_shows_the_order_in_force_even_in_a_list_that_it_has_touched(screens, server):
    table = table_with(server.db, [])
    one, other = (screens(server).open(table).page for _ in range(2))
    for page, limit in ((one, "5000"), (other, "8000")):
        page.get_by_role("button", name="Orders", exact=True).click()
        page.get_by_label("Auctions of stars").select_option(limit)
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#orders-dialog")).to_be_hidden()
        if page is one:
            one.get_by_role("button", name="Orders", exact=True).click()
            one.get_by_label("Auctions of stars").select_option("0")
    expect(one.get_by_label("Auctions of stars")).to_have_value("8000")
