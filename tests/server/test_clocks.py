"""A time for each move, and resigning."""

import time

import pytest

from tarsas.hosting.sweeper import SWEEP_EVERY
from tarsas.store.waits import DOWN_AFTER
from tests.support.careers import Browser, nearly_over, new_device, results_of
from tests.support.line import Line, text_of
from tests.support.seeding import bot, player, seed_table, stored
from tests.support.server import Server, wait_until

CLUBS = {"round": 2, "players": [{}, {}]}
DAY = 24 * 3600


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("clocks") / "games.db", "--url", "http://games.test", env={"TEST_GRACE": "0"}
    ) as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture
def people(server):
    devices = new_device(), new_device()
    return devices, [
        player(server.db, name, device) for name, device in zip(("Anna", "Béla"), devices, strict=True)
    ]


def test_when_time_is_up_a_bot_makes_that_move_and_the_seat_stays_the_players(server, people):
    (_, bela), seats = people
    table_id = seed_table(server.db, "goals", seats, move_seconds=2)
    with Line(server, table_id, bela) as line:
        assert "Time is up for Anna" in text_of(line.wait_for(lambda it: "remarks" in it))
    late = stored(server.db, table_id)
    assert next((it.maker, it.seat) for it in late.entries if it.maker != "chance") == ("bot", 0)
    assert (late.table.seats[0].bot, late.table.seats[0].is_late) == (None, True)
    assert late.table.settings.unrated == ("stand-in",)


def test_nobody_replaces_a_player_whose_time_is_not_up(server, people):
    (anna, bela), seats = people
    table_id = seed_table(server.db, "goals", seats, CLUBS, ["skip"], move_seconds=DAY)
    with Line(server, table_id, anna) as host:
        time.sleep(1.5)
        for action in ("hand-over", "link"):
            assert "Béla still has time" in host.ask(action, seat="blue")["refused"]
        host.do("end")
        assert stored(server.db, table_id).table.status == "playing"
        assert "is away" not in text_of(host.messages)
    with Line(server, table_id, bela) as guest:
        time.sleep(1.5)
        assert "refused" in guest.ask("hand-over", seat="red")
    assert Browser(server, bela).post(f"/tables/{table_id}/delete").status_code == 403


def test_chat_hints_and_orders_leave_the_clock_running_and_a_move_starts_it_afresh(server, people):
    (anna, _), seats = people
    table_id = seed_table(server.db, "goals", seats, CLUBS, move_seconds=DAY, coaching=True)
    with Line(server, table_id, anna) as line:
        # The first sweep after a spell with no clocks may put the deadline off by a moment.
        time.sleep(2 * SWEEP_EVERY)
        before = stored(server.db, table_id).table.deadline
        line.do("chat", value="Gondolkodom")
        line.do("order", seat="red", value="bets=skip")
        line.do("hint")
        assert stored(server.db, table_id).table.deadline == before
        line.do("move", value="skip")
    assert stored(server.db, table_id).table.deadline > before


@pytest.mark.full
def test_a_deadline_survives_a_restart_and_the_time_that_the_server_was_down_does_not_count(tmp_path):
    with Server(tmp_path / "games.db") as server:
        table_id = seed_table(server.db, "goals", ["Anna", "Béla"], CLUBS, move_seconds=DOWN_AFTER + 4)
        time.sleep(7)
        left = stored(server.db, table_id).table.deadline - time.time()
        server.kill()
        time.sleep(DOWN_AFTER + 4)
        starting = time.time()
        server.start()
        after = stored(server.db, table_id)
        assert not after.entries and starting + left <= after.table.deadline < time.time() + DOWN_AFTER + 3
        wait_until(lambda: stored(server.db, table_id).entries, "the bot's move")


@pytest.mark.parametrize("seconds", ["59", str(3 * DAY + 1), "soon"])
def test_a_time_outside_a_minute_to_three_days_is_refused(server, seconds):
    fields = {"kind-0": "person", "name-0": "Anna", "colour-0": "red", "kind-1": "open", "colour-1": "blue"}
    answer = Browser(server).post("/new/goals", data=fields | {"move-time": seconds})
    assert answer.status_code == 422 and "from a minute to three days" in answer.text


def test_whoever_resigns_is_last_even_if_the_bot_then_wins(server, people):
    (anna, _), seats = people
    table_id, _ = nearly_over(server.db, [seats[0], bot("Robi", "easy")], winner=0)
    with Line(server, table_id, anna) as line:
        line.do("resign", seat="red")
        (result,) = wait_until(lambda: results_of(server.db, seats[0]), "the end")
    own = result.of(seats[0].player)
    assert (own.place, result.unrated) == (2, ()) and own.after.points < own.before
    assert "Anna resigned, and so is placed last." in Browser(server, anna).words(f"/tables/{table_id}")


def test_resigning_is_final_and_ones_own(server, people):
    (anna, _), seats = people
    table_id = seed_table(server.db, "goals", seats, CLUBS, ["skip"])
    with Line(server, table_id, anna) as line:
        assert "Only Béla" in line.ask("resign", seat="blue")["refused"]
        line.do("resign", seat="red")
        for action in ("take-back", "undo", "end"):
            assert line.ask(action, seat="red")["refused"] == "You have resigned from this game."


def test_the_slow_game_opens_a_lobby_with_a_day_a_move_and_orders_for_all_who_sit(server, people):
    (anna, bela), _ = people
    table_id = Browser(server, anna).post("/new/goals", data={"quick": "1"}).url.path.split("/")[-1]
    with Line(server, table_id, bela, "lobby") as line:
        line.do("sit", value="Béla")
    table = stored(server.db, table_id).table
    assert (table.status, table.settings.move_seconds, table.deadline) == ("gathering", DAY, None)
    assert '"matches": "play"' in table.seats[0].orders == table.seats[1].orders
