"""People who play on the printed set enter their own dice and cards."""

from collections import Counter
from random import Random

import pytest

from tarsas.core.draws import Draw
from tarsas.core.errors import IllegalMove
from tarsas.table import seating, votes
from tarsas.table.attendance import Attendance
from tarsas.table.coaching import take_hint
from tarsas.table.errors import NotAllowed, TooLate
from tarsas.table.opening import rematch
from tarsas.table.playing import may_move, persons_move, play, preview
from tarsas.table.real_table import awaited
from tests.support.decisions import CLUB, LATE, RIVAL, WON
from tests.support.seeding import bot, identity, person

ANNA, BELA, CILI = DEVICES = [identity(name) for name in ("anna", "bela", "cili")]
PEOPLE = [person("Anna", "anna"), person("Béla", "bela"), person("Cili", "cili")]
KITCHEN = {"guests": {"K4": "g35"}, "players": [{"at": "D4"}, {"at": "C8"}]}

FAR_FROM_THE_CHECK = {"round": 2, "players": [CLUB, RIVAL, {}]}


@pytest.fixture
def real(table_at):
    return lambda *arguments: table_at(*arguments, real_table=True)


def take(table, change):
    table.absorb(change, watched=False)


def enter(table, device, *moves):
    for move in moves:
        take(table, persons_move(table, device, move, table.saved.version))


def undo(table, device=ANNA):
    take(table, votes.ask_to_undo(table, device, table.saved.version))


def missions(table):
    return [club.mission for club in table.game.state.clubs]


def test_a_die_is_entered_by_its_own_player_and_a_bots_is_rolled_for_it(real):
    table = real("burger", [PEOPLE[0], bot("Robi"), PEOPLE[1]], KITCHEN | {"players": [{"at": "D4"}, {}, {}]})
    assert awaited(table) == Draw("dice", 0)
    with pytest.raises(NotAllowed, match="Anna is playing"):
        enter(table, BELA, "roll 6")
    with pytest.raises(IllegalMove, match="1 to 6"):
        enter(table, ANNA, "roll 7")
    with pytest.raises(NotAllowed, match="no decision"):
        take_hint(table, ANNA, table.saved.version)
    enter(table, ANNA, "roll 1", "move D3")
    assert table.history.moves[2].maker == "chance"


def test_anyone_who_plays_enters_a_card_of_the_boards(real):
    table = real("burger", PEOPLE[:2])
    assert awaited(table) == Draw("card", None, "K4")
    with pytest.raises(NotAllowed, match="only watch"):
        enter(table, CILI, "deal g01")
    enter(table, BELA, "deal g07")
    enter(table, ANNA, "deal g01")
    assert table.game.view(None)["guests"] == {"K4": "g07", "K5": "g01"}


def test_a_mistyped_die_is_taken_back_without_asking_anyone(real):
    table = real("burger", PEOPLE[:2], KITCHEN)
    enter(table, ANNA, "roll 2")
    undo(table)
    assert awaited(table) == Draw("dice", 0)
    enter(table, ANNA, "roll 5")
    assert table.game.moves() == ["roll 5"]


def test_everyone_is_offered_the_whole_deck_of_missions_whatever_the_others_drew(real):
    table = real("goals", PEOPLE)
    whole = table.game.chances()
    enter(table, ANNA, "mission tycoon")
    enter(table, BELA, "mission tycoon")
    assert table.game.chances() == whole
    assert [may_move(table, frozenset([seat])) for seat in range(3)] == [False, False, True]
    enter(table, CILI, "mission arena")
    assert missions(table) == ["tycoon", "tycoon", "arena"]


def test_a_third_copy_has_everyone_draw_again_so_that_it_tells_nothing(real):
    table = real("goals", PEOPLE)
    for device in DEVICES:
        enter(table, device, "mission tycoon")
    assert [remark.kind for remark in table.remarks] == ["misdeal"]
    assert (awaited(table), table.history.secrets, missions(table)) == (Draw("secret", 0), {}, [None] * 3)


def test_bots_get_their_missions_from_the_cards_that_no_person_holds(real):
    table = real("goals", [*(bot(f"Robi {n}") for n in range(4)), *PEOPLE[:2]])
    enter(table, ANNA, "mission tycoon")
    dealt = Counter()
    for _ in range(60):
        *bots, anna, bela = persons_move(table, BELA, "mission tycoon", table.saved.version).entries[1:]
        assert anna.move == bela.move == "mission tycoon"
        dealt.update(entry.move for entry in bots)
    assert set(dealt) == set(table.game.legal()) - {"mission tycoon"}


def test_a_mission_is_withdrawn_alone_before_the_deal_and_with_the_whole_deal_after_it(real):
    table = real("goals", [bot("Robi"), *PEOPLE[:2]])
    enter(table, ANNA, "mission arena")
    version = table.saved.version
    undo(table)
    with pytest.raises(TooLate, match="moved on"):
        votes.ask_to_undo(table, ANNA, version)
    enter(table, ANNA, "mission thrifty")
    enter(table, BELA, "mission tycoon")
    assert missions(table)[1:] == ["thrifty", "tycoon"]
    undo(table, BELA)
    assert (awaited(table), missions(table)) == (Draw("secret", 1), [None] * 3)


@pytest.mark.parametrize(("game", "position"), [("goals", None), ("burger", KITCHEN | {"turn": 1})])
def test_the_table_does_not_wait_for_a_seat_that_goes_to_a_bot(real, game, position):
    table = real(game, PEOPLE[:2], position)
    if game == "goals":
        enter(table, ANNA, "mission arena")
    assert awaited(table).seat == 1
    take(table, seating.hand_to_bot(table, BELA, table.saved.seats[1].colour, Attendance(), level="expert"))
    assert table.saved.seats[1].bot == "expert"
    assert "chance" in [entry.maker for entry in table.history.moves]
    assert game == "burger" or missions(table)[0] == "arena"


@pytest.mark.parametrize("game", ["burger", "goals"])
def test_a_game_is_played_to_its_end_with_no_card_drawn_by_the_server(real, game):
    table, rng = real(game, [*PEOPLE[:2], bot("Robi"), bot("Csipi")], LATE[game]), Random(2)
    while not table.is_over:
        move = rng.choice(table.game.legal())
        if table.saved.due:
            take(table, play(table, move, "bot"))
        else:
            enter(table, ANNA if may_move(table, frozenset([0])) else BELA, move)
    assert table.saved.status == "finished"
    assert all(entry.move.startswith("roll") for entry in table.history.moves if entry.maker == "chance")
    assert rematch(table, ANNA).change.table.settings.real_table


def test_correcting_my_dice_leaves_the_bots_as_they_fell(real):
    table = real(
        "goals", [PEOPLE[0], bot("Robi"), bot("Csipi")], FAR_FROM_THE_CHECK, WON[: WON.index("pass d1") + 1]
    )
    rolled = set()
    for mine in ("roll 6 2", "roll 4 5", "roll 1 1"):
        enter(table, ANNA, mine)
        moves = table.game.moves()
        rolled.add(moves[moves.index(mine) + 1])
        undo(table)
        assert not table.latest[0].chance_too
    assert len(rolled) == 1


@pytest.mark.parametrize(("victory", "is_final"), [(1, False), (5, True), (10, True)])
def test_a_roll_is_confirmed_if_the_bots_answer_may_end_the_game_or_show_a_mission(real, victory, is_final):
    seats = [PEOPLE[0], bot("Robi"), bot("Csipi")]
    position = {"round": 2, "players": [CLUB | {"victory": victory}, RIVAL | {"victory": 0}, {}]}
    rolls = [place for place, move in enumerate(WON) if move.startswith("roll")]
    first, last = (real("goals", seats, position, WON[: rolls[place]]) for place in (0, -2))
    assert not preview(first, ANNA, "roll 3 3", first.saved.version).is_final
    assert preview(last, ANNA, "roll 3 3", last.saved.version).is_final == is_final
