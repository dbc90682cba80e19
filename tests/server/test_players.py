"""Players: their devices, codes, results, ratings and data."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from tarsas.games import find_game
from tarsas.store.database import Database, Unavailable
from tarsas.store.tables import Store
from tarsas.table.playing import play
from tarsas.table.state import Change
from tarsas.table.table import Table
from tarsas.table.tokens import hashed
from tests.support.careers import Browser, finished, nearly_over, results_of, whole_game, words
from tests.support.line import Line, text_of
from tests.support.postgres import Postgres
from tests.support.seeding import DEVICE, bot, player, seed_table, seeded_dice, stored
from tests.support.server import Server

CLUBS = {"round": 2, "players": [{"mission": "arena"}, {}]}
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def pair(request, tmp_path_factory):
    with ExitStack() as stack:
        db = tmp_path_factory.mktemp("players") / "games.db"
        if request.param == "postgres":
            db = stack.enter_context(Postgres()).new_database()
        options = (
            "--url",
            "http://games.test",
            "--limit",
            "codes-an-hour=1000",
            "--limit",
            "tables-an-hour=1000",
        )
        servers = [stack.enter_context(Server(db, *options)) for _ in range(2)]
        yield servers
        assert not [server.output() for server in servers if "Traceback" in server.output()]


@pytest.fixture
def server(pair):
    return pair[0]


def at_home(server, name):
    browser = Browser(server)
    browser.seat = player(server.db, name, browser.device)
    return browser


@pytest.fixture
def anna(server):
    return at_home(server, "Anna")


def new_code(browser, kind):
    answer = browser.post("/me/devices", data={"player": browser.seat.player, "do": kind})
    return re.search(r"(\w{4}-){4}\w{4}", answer.text)[0]


def second_device(server, browser):
    other = Browser(server)
    assert other.post("/me/code", data={"code": new_code(browser, "link")}).status_code == 200
    return other


def test_the_first_game_asks_for_a_name_once(server):
    browser, quick = Browser(server), {"quick": "yes", "ask": "name"}
    assert "Who is playing?" in browser.post("/new/burger", data=quick).text
    looks = {"colour": "green", "face": "5"}
    assert "Type a name first." in browser.post("/new/burger", data=quick | looks | {"name": " "}).text
    tables = [browser.post("/new/burger", data=it) for it in (quick | looks | {"name": "<Zsófi>"}, quick)]
    first, second = (stored(server.db, it.url.path.split("/")[-1]).table.seats[0] for it in tables)
    assert (first.name, first.colour, first.face) == ("<Zsófi>", "green", 5) and first == second
    assert "&lt;Zsófi&gt;" in browser.get("/me").text


def test_names_typed_at_the_set_up_become_players_unless_the_form_is_refused(server, anna):
    seats = {"kind-0": "person", "name-0": "anna", "colour-0": "red", "kind-1": "person", "name-1": "Nagyi"}
    assert anna.post("/new/burger", data=seats | {"colour-1": "red"}).status_code == 422
    assert "Nagyi" not in anna.get("/me").text
    table = stored(
        server.db, anna.post("/new/burger", data=seats | {"colour-1": "blue"}).url.path.split("/")[-1]
    ).table
    assert [it.player for it in table.seats] == [
        anna.seat.player,
        player(server.db, "Nagyi", anna.device).player,
    ]


def test_one_link_brings_a_player_with_their_tables_and_the_hosts_powers_once(server, anna):
    table_id, code = seed_table(server.db, "goals", [anna.seat, "Béla"], CLUBS), new_code(anna, "link")
    phone = Browser(server)
    assert table_id in phone.post("/me/code", data={"code": code}).text
    assert Browser(server).post("/me/code", data={"code": code}).status_code == 403
    with Line(server, table_id, phone.device) as line:
        line.do("move", value="skip")
    assert table_id in anna.get("/").text
    phone.post(f"/tables/{table_id}/delete")
    assert stored(server.db, table_id) is None


def test_a_recovery_code_works_however_it_is_copied_down_until_a_new_one_is_made(server, anna):
    code = new_code(anna, "recovery")
    for typed in (code, f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"):
        (found := Browser(server)).post("/me/code", data={"code": typed})
        assert "Anna" in found.words("/me")
    new_code(anna, "recovery")
    assert Browser(server).post("/me/code", data={"code": code}).status_code == 403


def test_one_who_began_again_under_their_name_is_told_from_the_player_whom_a_code_brings_back(server, anna):
    afresh = at_home(server, "anna")
    afresh.post("/me/code", data={"code": new_code(anna, "recovery")})
    assert "Anna anna 2" in afresh.words("/me")


def test_a_lobby_that_was_open_before_a_cut_off_seats_the_player_as_they_are_now(server, anna):
    lost = second_device(server, anna)
    lobby = Browser(server).post("/new/goals", data={"quick": "1"}).url.path.split("/")[-1]
    with Line(server, lobby, anna.device, "lobby") as line:
        anna.post(
            "/me/devices",
            data={"player": anna.seat.player, "do": "take-off", "device": hashed(lost.device)[:16]},
        )
        line.do("sit", value="Anna")
    assert lobby in anna.get("/").text


def test_a_bot_takes_a_deleted_players_place_in_a_rematch(server, anna):
    bela = at_home(server, "Béla")
    table_id = finished(server, anna.device, [anna.seat, bela.seat])
    anna.post("/me/delete", data={"player": anna.seat.player})
    with Line(server, table_id, bela.device) as line:
        again = stored(server.db, line.do("again")["go"].split("/")[-1]).table
    assert ([it.bot for it in again.seats], again.host) == ([None, "medium"], bela.seat.holder)


def test_codes_are_stored_hashed_run_out_and_are_rate_limited(tmp_path):
    with Server(tmp_path / "games.db", "--url", "http://games.test", "--limit", "codes-an-hour=3") as server:
        anna = at_home(server, "Anna")
        link, recovery = new_code(anna, "link"), new_code(anna, "recovery")
        with closing(sqlite3.connect(server.db)) as file, file:
            kept = "".join(file.iterdump()).replace("-", "")
            file.execute("UPDATE players SET link_until = link_until - 1801")
        assert not [code for code in (link, recovery, anna.device) if code.replace("-", "") in kept]
        statuses = [
            Browser(server).post("/me/code", data={"code": it}).status_code
            for it in (link, "", "x", recovery)
        ]
        assert statuses == [403, 403, 403, 429]


def test_a_device_that_is_cut_off_loses_even_its_open_page_and_its_codes(pair, anna):
    server, other = pair
    table_id, lost = seed_table(server.db, "goals", [anna.seat, "Béla"], CLUBS), second_device(server, anna)
    code = new_code(anna, "recovery")
    with Line(other, table_id, lost.device) as line:
        fields = {"player": anna.seat.player, "do": "take-off", "device": hashed(lost.device)[:16]}
        anna.post("/me/devices", data=fields)
        assert "You hold no seat" in line.ask("move", value="skip")["refused"]
    assert table_id not in lost.get("/").text and lost.post("/me/devices", data=fields).status_code == 403
    assert lost.post("/me/code", data={"code": code}).status_code == 403
    with Line(server, table_id, anna.device) as line:
        line.do("move", value="skip")


def test_a_win_and_a_loss_are_told_apart_rated_and_counted_between_friends(server, anna):
    bela = at_home(server, "Béla")
    for winner in (0, 0, 1):
        table_id = finished(server, anna.device, [anna.seat, bela.seat], winner)
    ratings = [it.of(anna.seat.player).after.points for it in results_of(server.db, anna.seat)]
    assert 800 < ratings[0] < ratings[1] > ratings[2]
    assert re.findall("Won|Lost", anna.words("/")) == ["Lost", "Won", "Won"]
    assert "Béla 2 : 1" in anna.words("/me") and "Anna 1 : 2" in bela.words("/me")
    assert f"Rating {round(ratings[2])}" in anna.words(f"/tables/{table_id}/gains")
    assert "Rating" not in Browser(server).words(f"/tables/{table_id}/gains") + anna.words(
        f"/tables/{table_id}"
    )
    anna.post(f"/tables/{table_id}/delete")
    assert len(results_of(server.db, bela.seat)) == 3


def test_a_rematch_carries_the_series_and_is_rated_afresh(server, anna):
    table_id = finished(server, anna.device, [anna.seat, bot("Robi")], series=(1, 3), unrated=("hint",))
    assert "The series so far: Anna 2 Robi 3" in anna.words(f"/tables/{table_id}")
    with Line(server, table_id, anna.device) as line:
        again = stored(server.db, line.do("again")["go"].split("/")[-1]).table
    assert ([it.name for it in again.seats], again.settings.series, again.is_rated) == (
        ["Robi", "Anna"],
        (3, 2),
        True,
    )


@pytest.mark.parametrize(
    ("action", "reason"), [("hint", "hint"), ("undo", "undo"), ("hand-over", "stand-in")]
)
def test_a_game_says_so_before_it_becomes_unrated(server, anna, action, reason):
    table_id, _ = nearly_over(server.db, [anna.seat, bot("Robi")])
    before = stored(server.db, table_id)
    with Line(server, table_id, anna.device) as line:
        assert "will not be rated" in line.ask(action, seat="red")["unsure"]
        assert stored(server.db, table_id) == before
        line.do(action, seat="red", sure=True)
    assert stored(server.db, table_id).table.settings.unrated == (reason,)


def test_those_who_vote_on_an_undo_are_told_too(server, anna):
    table_id = seed_table(server.db, "goals", [anna.seat, "Béla"])
    with Line(server, table_id, anna.device) as asker, Line(server, table_id) as bela:
        asker.do("move", value="skip")
        bela.reach(asker.version)
        bela.do("move", value="skip")
        assert "unsure" in asker.ask("undo")
        asker.do("undo", sure=True)
        assert "will not be rated" in text_of(bela.wait_for(lambda it: "Still to agree" in text_of(it)))


def test_an_unrated_game_is_a_result_but_moves_no_rating(server, anna):
    finished(server, anna.device, [anna.seat, bot("Robi")], unrated=("undo",))
    (result,) = results_of(server.db, anna.seat)
    assert result.of(anna.seat.player).after is None
    assert "Unrated: a decision was taken back." in anna.words("/me")


def test_a_position_an_own_edition_a_real_table_and_playing_on_are_unrated(server, anna):
    seats = {
        "kind-0": "person",
        "name-0": "Anna",
        "colour-0": "red",
        "kind-1": "easy",
        "name-1": "R",
        "colour-1": "blue",
    }
    own = (SAMPLES / "goals-edition-1.toml").read_text("utf-8").replace('name = "', 'name = "my ', 1)
    forms = [
        {},
        {"edition": "house"},
        {"position": "{}"},
        {"edition": "/own", "edition-text": own},
        {"real-table": ""},
    ]
    answers = [anna.post("/new/goals", data=seats | it) for it in forms]
    past = finished(server, anna.device, [anna.seat, bot("Robi")])
    answers.append(anna.post(f"/tables/{past}/replay/play-on", data=seats | {"step": "40"}))
    reasons = [stored(server.db, it.url.path.split("/")[-1]).table.settings.unrated for it in answers]
    assert reasons == [(), (), ("position",), ("edition",), ("real-table",), ("position",)]


def test_an_uploaded_record_shows_its_winner_and_never_counts(server, anna):
    record = {"game": "burger", "edition": "house", "players": ["Anna", "Robi"], "moves": whole_game(0)}
    anna.post("/replay", files={"record": ("game.json", json.dumps(record))})
    assert "Won by Anna" in anna.words("/") and results_of(server.db, anna.seat) == []


def test_games_that_end_at_once_on_two_processes_are_each_rated_once_and_in_turn(pair, anna):
    tables = [nearly_over(pair[0].db, [anna.seat, bot("Robi")]) for _ in range(4)]
    with ExitStack() as stack, ThreadPoolExecutor(8) as threads:
        lines = [
            (stack.enter_context(Line(it, table, anna.device)), last) for table, last in tables for it in pair
        ]
        answers = list(threads.map(lambda it: it[0].ask("move", value=it[1]), lines))
    assert sum("refused" not in answer for answer in answers) == 4
    own = [it.of(anna.seat.player) for it in results_of(pair[0].db, anna.seat)]
    assert [it.before for it in own] == [800, *(it.after.points for it in own[:3])]


def test_a_game_does_not_end_unless_its_result_is_stored(tmp_path):
    db = tmp_path / "games.db"
    table_id, last = nearly_over(db, [player(db, "Anna"), bot("Robi")])
    with closing(sqlite3.connect(db)) as file:
        file.execute("CREATE TRIGGER fail BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'full'); END")
    table = Table(stored(db, table_id), find_game("burger").shipped_edition("house"), seeded_dice())
    with closing(Database(str(db))) as database, pytest.raises(Unavailable):
        Store(database).save([play(table, last, "person")])
    assert stored(db, table_id).table.status == "playing"


def test_beating_an_opponent_opens_the_next(server, anna):
    def open_to_her():
        return re.findall(r'name="quick" value="([\w-]+)"', anna.get("/ladder/burger").text)

    finished(server, anna.device, [anna.seat, bot("Panni", "trainee")], winner=1)
    finished(server, anna.device, [anna.seat, bot("Panni", "trainee")], unrated=("hint", "stand-in"))
    assert open_to_her() == ["trainee"]
    table_id = finished(server, anna.device, [anna.seat, bot("Panni", "trainee")], unrated=("hint",))
    assert open_to_her() == ["bell-ringer", "trainee"]
    assert all("Next opponent: Csengő Csabi" in anna.words(it) for it in ("/", f"/tables/{table_id}/gains"))
    table = stored(
        server.db, anna.post("/new/burger", data={"quick": "bell-ringer"}).url.path.split("/")[-1]
    ).table
    assert {(it.name, it.bot) for it in table.seats} == {("Anna", None), ("Csengő Csabi", "bell-ringer")}


def test_a_player_downloads_their_data_and_deletes_it(server, anna):
    bela = at_home(server, "Béla")
    finished(server, anna.device, [anna.seat, bela.seat])
    alone, shared = (
        seed_table(server.db, "goals", [anna.seat, it], CLUBS) for it in (bot("Robi"), bela.seat)
    )
    anna.post("/learn", data={"lessons": "goals/2 goals/99 chess/1"})
    path, phone = f"/me/data?player={anna.seat.player}", second_device(server, anna)
    data = anna.get(path).json()
    assert (data["name"], data["results"][0]["place"], data["progress"]) == (
        "Anna",
        1,
        {"lesson/goals/2": True},
    )
    assert (len(data["tables"]), len(data["devices"])) == (3, 2) and bela.get(path).status_code == 403
    assert bela.post("/me/delete", data={"player": anna.seat.player}).status_code == 403
    anna.post("/me/delete", data={"player": anna.seat.player})
    assert "Anna" not in anna.words("/") + phone.words("/me") + bela.words("/me")
    assert stored(server.db, alone) is None and results_of(server.db, anna.seat) == []
    assert (
        stored(server.db, shared).table.seats[0].has_resigned and len(results_of(server.db, bela.seat)) == 1
    )


def test_what_was_learnt_before_goes_to_the_devices_first_player_alone(server):
    browser = Browser(server)
    browser.post("/learn", data={"lessons": "burger/1"})
    for name, ticks in (("Anna", 1), ("Béla", 0)):
        browser.post("/me/looks", data={"name": name, "colour": "red", "face": "1"})
        assert browser.get("/learn/burger").text.count("choice done") == ticks


def test_an_unfinished_game_stays_on_top_of_any_number_of_newer_tables(tmp_path):
    with Server(tmp_path / "games.db") as server:
        waiting = seed_table(server.db, "goals", ["Anna", "Béla"], CLUBS)
        with closing(Database(server.db)) as database:
            store, one = Store(database), stored(server.db, waiting).table
            edition = store.edition(one.edition)
            for n in range(520):
                store.create(Change(replace(one, id=f"newer-{n}", status="ended", actor=None)), edition)
        browser = Browser(server, DEVICE)
        assert re.search(r"/tables/([\w-]+)", browser.get("/").text)[1] == waiting
        assert '"/tables/newer-0"' in browser.get("/earlier?from=500").text


def test_a_released_databases_tables_stay_with_their_device_and_show_their_results(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as file:
        file.executescript((SAMPLES / "database-1.sql").read_text("utf-8"))
    with Server(tmp_path / "games.db") as server:
        browser = Browser(server, DEVICE)
        assert 'value="Anna"' in browser.post("/new/goals", data={"quick": "yes", "ask": "name"}).text
        player(server.db, "Anna")
        home = browser.get("/")
        assert "a-match-in-play" in home.text and "Lost" in words(home)
