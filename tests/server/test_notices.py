"""Being told of one's turn. Every address here is a stand-in on loopback."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from py_vapid import Vapid

from tarsas.core.errors import BadInput
from tarsas.hosting.nudges import AWAY_FOR, LOOK_EVERY
from tarsas.hosting.push_services import checked_service, service_of
from tests.support.careers import Browser
from tests.support.line import Line
from tests.support.push import PushService
from tests.support.seeding import player, seed_table, stored
from tests.support.server import Server, wait_until

CLUBS = {"round": 2, "players": [{"mission": "arena"}, {"mission": "academy"}]}


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def stranger():
    """The host has not named it."""
    with PushService() as running:
        yield running
        assert running.connections == 0


@pytest.fixture(scope="module")
def pair(service, tmp_path_factory):
    db, named = tmp_path_factory.mktemp("notices") / "games.db", ("--push-service", service.url)
    with Server(db, *named) as one, Server(db, *named) as other:
        yield one, other
        assert "Traceback" not in one.output() + other.output()


@pytest.fixture
def server(service, tmp_path):
    with Server(tmp_path / "games.db", "--push-service", service.url) as running:
        yield running
        assert "Traceback" not in running.output()


def subscribed(server, name, subscription, language="en"):
    browser = Browser(server)
    browser.seat = player(server.db, name, browser.device)
    browser.notices = f"/me/notices?player={browser.seat.player}"
    fields = {"subscription": json.dumps(subscription)}
    browser.answer = browser.post(browser.notices, data=fields, headers={"Accept-Language": language})
    return browser


def let_the_server_look():
    time.sleep(AWAY_FOR + 3 * LOOK_EVERY)


def test_a_wait_brings_one_signed_notice_with_no_secret_from_two_processes(pair, service):
    server, other = pair
    anna = subscribed(server, "Anna", service.subscription("201/anna"), "hu")
    table_id = seed_table(server.db, "goals", [anna.seat, "Béla"], CLUBS)
    wait_until(lambda: service.notices(table_id), "the notice")
    with Line(server, table_id) as bela:
        bela.do("chat", value="Hahó")
    let_the_server_look()
    assert service.notices(table_id) == [
        {"title": "Goals'n'money", "body": "Anna, te jössz", "path": f"/tables/{table_id}"}
    ]
    signature = service.received[-1][0]["Authorization"]
    key = Browser(other, anna.device).get(f"{anna.notices}&key").json()["key"]
    assert Vapid.verify(signature) and signature.endswith(f"k={key}")
    with Line(server, table_id, anna.device) as own, Line(server, table_id) as bela:
        own.do("move", value="skip")
        bela.reach(own.version)
        bela.do("move", value="skip")
    wait_until(lambda: len(service.notices(table_id)) == 2, "the next wait's notice")


def test_nobody_is_told_while_their_page_is_open_or_after_switching_off(server, service):
    anna, cili = (subscribed(server, name, service.subscription(f"201/{name}")) for name in ("Anna", "Cili"))
    assert cili.post(cili.notices).json() == {"on": False}
    watched, unwanted = (seed_table(server.db, "goals", [it.seat, "Béla"], CLUBS) for it in (anna, cili))
    with Line(server, watched, anna.device):
        let_the_server_look()
        assert service.notices(watched) == service.notices(unwanted) == []
    wait_until(lambda: service.notices(watched), "the notice, once the page is closed")


def test_a_host_is_told_when_the_lobby_is_full(server, service):
    anna = subscribed(server, "Anna", service.subscription("201/anna"))
    table_id = anna.post("/new/goals", data={"quick": "1"}).url.path.split("/")[-1]
    with Line(server, table_id, query="lobby") as guests:
        for name in ("Béla", "Cili"):
            guests.do("sit", value=name)
    (notice,) = wait_until(lambda: service.notices(table_id), "the notice")
    assert notice["body"] == "Anna, everyone is seated. You can start the game."


def test_a_reminder_comes_before_a_bot_makes_the_move(server, service):
    anna = subscribed(server, "Anna", service.subscription("201/anna"))
    table_id = seed_table(server.db, "goals", [anna.seat, "Béla"], CLUBS, move_seconds=20)
    wait_until(lambda: stored(server.db, table_id).entries, "the bot's move", 45)
    turn, reminder = (it["body"] for it in service.notices(table_id))
    assert turn == "Anna, your move" and "left. Then a bot makes your move" in reminder


def test_a_dead_subscription_is_dropped_and_a_slow_or_failing_one_holds_nothing_up(server, service, stranger):
    service.redirects_to = f"{stranger.url}/201/x"
    people = {
        it: subscribed(server, "Anna", service.subscription(f"{it}/x"))
        for it in ("hang", "410", "500", "307")
    }
    tables = {it: seed_table(server.db, "goals", [who.seat, "Béla"], CLUBS) for it, who in people.items()}
    wait_until(lambda: all(map(service.notices, tables.values())), "the notices")
    with Line(server, tables["hang"], people["hang"].device) as line:
        line.do("move", value="skip")
    wait_until(lambda: "status 307" in server.output() and "status 500" in server.output(), "the answers")
    wait_until(lambda: not people["410"].get(people["410"].notices).json()["on"], "the drop")
    assert all(who.get(who.notices).json()["on"] for it, who in people.items() if it != "410")
    assert stranger.connections == 0 and service.url not in server.output()


def test_another_address_is_refused_when_it_is_given_and_when_it_is_found_stored(server, stranger):
    anna = subscribed(server, "Anna", stranger.subscription("201/x"))
    assert anna.answer.status_code == 422 and "not one that the server sends to" in anna.answer.text
    with closing(sqlite3.connect(server.db)) as file, file:
        file.execute("UPDATE devices SET subscription = ?", [json.dumps(stranger.subscription("201/x"))])
    seed_table(server.db, "goals", [anna.seat, "Béla"], CLUBS)
    wait_until(lambda: "A notice could not be sent" in server.output(), "the refusal")
    assert stranger.connections == 0


@pytest.mark.parametrize("sent", [[], {"endpoint": 3}, {"endpoint": "x", "keys": {"auth": "", "p256dh": ""}}])
def test_a_subscription_that_cannot_be_read_is_refused(pair, sent):
    assert subscribed(pair[0], "Anna", sent).answer.json() == {
        "error": "The browser's subscription cannot be read."
    }


# These only read text: nothing is sent anywhere.
@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "db5p.notify.windows.com",
    ],
)
def test_a_makers_address_is_known_only_as_it_stands(host):
    assert service_of(f"https://{host}/w/?token=a%2b:B_c-d", ()) == f"https://{host}"
    for other in (
        f"http://{host}/x",
        f"https://{host}:8443/x",
        f"https://{host}.example.test/x",
        f"https://{host}@example.test/x",
        f"https://example.test\\@{host}/x",
        f"https://example.test/{host}/x",
        f"https://example.test#.{host}/x",
        f"https://{host}/x\n",
    ):
        with pytest.raises(BadInput):
            service_of(other, ())


def test_a_host_names_a_service_by_its_origin():
    assert checked_service("HTTPS://Push.Example.test/") == "https://push.example.test"
    with pytest.raises(BadInput, match="must look like"):
        checked_service("push.example.test")
