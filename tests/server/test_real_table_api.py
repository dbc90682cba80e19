"""A real table through the JSON API, and what its pages are sent."""

import pytest

from tests.support.api import TWO, ApiTable, error, request
from tests.support.line import Line, cookie, text_of
from tests.support.seeding import bot, person, seed_table

DEVICES = [f"the-device-token-of-player-{number}-000" for number in range(4)]


def test_chance_is_the_actor_and_its_moves_are_listed_to_those_who_may_enter_them(server):
    table = ApiTable.create(server, real_table=True)
    assert (table.state()["actor"], table.state()["legal"]) == ("chance", [])
    assert table.state(1)["draw"] == {"kind": "card", "seat": None}
    for version in range(12):
        state = table.send(1, table.state(1)["legal"][0], version).json()
    assert (state["draw"], state["legal"]) == ({"kind": "dice", "seat": 0}, [])
    assert "Anna" in error(table.send(1, "roll 3", 12), 403)
    assert "1 to 6" in error(table.send(0, "roll 9", 12), 422)
    state = table.send(0, "roll 3", 12).json()
    assert (state["actor"], "draw" in state) == (0, False)


def test_the_home_page_tells_whoever_is_to_enter_a_card_or_a_roll(server):
    devices = [f"the-device-of-a-player-at-home-{number}" for number in range(3)]
    people = [person("Anna", devices[0]), person("Béla", devices[1])]
    table = ApiTable(
        server, seed_table(server.db, "burger", people, host=devices[2], real_table=True), devices
    )

    def called():
        return ["Your move" in request(server, "GET", "/", headers=cookie(it)).text for it in devices]

    assert called() == [True, True, False]
    while table.state(0)["draw"]["kind"] == "card":
        table.send(0, table.state(0)["legal"][0], table.state()["version"])
    assert called() == [True, False, False]


@pytest.mark.parametrize(
    ("seats", "wanted", "cause"),
    [([seat | {"bot": "easy"} for seat in TWO], True, "needs a person"), (TWO, "yes", "real_table")],
)
def test_a_real_table_that_cannot_be_is_refused(server, seats, wanted, cause):
    body = {"game": "burger", "seats": seats, "real_table": wanted}
    assert cause in error(request(server, "POST", "/api/tables", json=body), 422)


def test_the_last_to_draw_and_a_spectator_are_sent_the_same_whichever_missions_were_entered(server):
    def seen(*missions):
        people = [person(name, device) for name, device in zip("ABC", DEVICES, strict=False)]
        table_id = seed_table(server.db, "goals", [*people, bot("Robi")], real_table=True)
        table = ApiTable(server, table_id, DEVICES)
        with Line(server, table_id, DEVICES[2]) as last, Line(server, table_id, DEVICES[3]) as spectator:
            for seat, mission in enumerate(missions):
                assert table.send(seat, f"mission {mission}", seat).status_code == 200
            for line in (last, spectator):
                line.reach(2)
            last.do("draft", value="tycoon")
            frames = [message.get("frames") for line in (last, spectator) for message in line.messages]
            told = [list(filter(None, frames)), table.state(2), table.state()]
        return text_of(told).replace(table_id, "ID")

    told = seen("tycoon", "tycoon")
    assert "That is my card" in told
    assert told == seen("arena", "thrifty")
