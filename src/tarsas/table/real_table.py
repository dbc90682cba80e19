"""People who play on the printed set enter their own dice and cards.

Secret cards are collected before any is dealt. So everyone is offered the whole deck, and no offer or refusal
tells what another holds. The bots then get theirs from what is left.
"""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from itertools import islice

from tarsas.core.draws import Draw
from tarsas.table.changes import advance, changed
from tarsas.table.draws import is_secret_deal, left_to_people, next_draw, people_playing
from tarsas.table.state import SECRET, Change, Entry, Remark, SavedTable
from tarsas.table.table import Table

# How many moves are tried, to see what may follow a roll before a person is asked again.
_LOOKAHEAD = 200
_MOST_ALIKE = 36


def awaited(table: Table) -> Draw | None:
    """The roll or card that the table waits for someone to enter."""
    saved = table.saved
    if not saved.settings.real_table or saved.status != "playing":
        return None
    draw = left_to_people(table.game, saved.seats)
    if draw and draw.kind == "secret":
        waiting = (seat for seat in people_playing(saved.seats) if seat not in table.history.secrets)
        return draw._replace(seat=next(waiting, None))
    return draw


def who_enters(table: Table, draw: Draw) -> list[int]:
    """Its owner; and anyone who plays, if it is the board's or a bot's."""
    people = people_playing(table.saved.seats)
    return [draw.seat] if draw.seat in people else people


def may_be_final(table: Table, move: str) -> bool:
    """Whether this roll or card, with what bots may do at once, can end the game or show a secret."""
    seats, to_try = table.saved.seats, deque([(table.game, move)])
    for _ in range(_LOOKAHEAD):
        if not to_try:
            break
        before, move = to_try.popleft()
        game = before.copy()
        events = [event for step in game.steps(move) for event in step]
        if game.actor is None or any(event.shows_a_secret for event in events):
            return True
        if seats[game.actor].bot if isinstance(game.actor, int) else not left_to_people(game, seats):
            to_try += [(game, later) for later in islice(game.legal(), _MOST_ALIKE)]
    return False


def enter_secret(table: Table, seat: int, move: str) -> Change:
    table.game.copy().play(move)
    entered = {**table.history.secrets, seat: move}
    return _deal_if_all_in(table, table.saved, entered, [Entry(SECRET, seat, move)])


def withdraw_secret(table: Table, seats: frozenset[int]) -> Change | None:
    """The latest that these seats have entered, if it is still to be dealt."""
    own = [seat for seat in table.history.secrets if seat in seats]
    return changed(table.saved, table.saved, [Entry(SECRET, own[-1])]) if own else None


def carry_on(table: Table, after: SavedTable, remarks: Sequence[Remark]) -> Change:
    """Dice, a deal or an order may have been waiting: for a vote, or a seat that `after` gives to a bot."""
    if is_secret_deal(table.game) and not after.is_held:
        return _deal_if_all_in(table, after, table.history.secrets, [], remarks)
    return advance(table.saved, after, table.game.copy(), table.dice, remarks=remarks)


def start_of_deal(table: Table, moves: int) -> int:
    """An undo cannot stop within a secret deal, where the cards left would show those dealt."""
    history = table.history
    while moves and all(is_secret_deal(history.game_after(made)) for made in (moves, moves - 1)):
        moves -= 1
    return moves


def _deal_if_all_in(
    table: Table,
    after: SavedTable,
    entered: Mapping[int, str],
    entries: list[Entry],
    remarks: Sequence[Remark] = (),
) -> Change:
    saved, game = table.saved, table.game.copy()
    if any(seat not in entered for seat in people_playing(after.seats)):
        return changed(saved, after, entries, remarks)
    deck, taken = Counter(game.chances()), Counter(entered.values())
    if taken - deck:
        # Someone has mistyped. To say who, or which card, would give the others' away.
        entries += [Entry(SECRET, seat) for seat in entered]
        return advance(saved, after, game, table.dice, entries, [*remarks, Remark("misdeal", "", "")])
    rest = list((deck - taken).elements())
    table.dice.shuffle(rest)
    while (draw := next_draw(game)) and draw.kind == "secret":
        own = None if draw.seat is None else entered.get(draw.seat)
        entries.append(Entry("person", draw.seat, own) if own else Entry("chance", None, rest.pop()))
        game.play(str(entries[-1].move))
    return advance(saved, after, game, table.dice, entries, remarks)
