"""People who play on the printed set enter their own dice and cards.

Secret cards are collected before any is dealt. So everyone is offered the whole deck, and no offer or refusal
tells what another holds. The bots then get theirs from what is left.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from tarsas.core.draws import Draw
from tarsas.table.changes import DICE, advance, changed
from tarsas.table.draws import is_secret_deal, left_to_people, next_draw, people_playing
from tarsas.table.state import SECRET, Change, Entry, Remark
from tarsas.table.table import Table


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


def enter_secret(table: Table, seat: int, move: str) -> Change:
    table.game.copy().play(move)
    entered = {**table.history.secrets, seat: move}
    return _deal_if_all_in(table, entered, [Entry(SECRET, seat, move)])


def withdraw_secret(table: Table, seats: frozenset[int]) -> Change | None:
    """The latest that these seats have entered, if it is still to be dealt."""
    own = [seat for seat in table.history.secrets if seat in seats]
    return changed(table.saved, [Entry(SECRET, own[-1])]) if own else None


def carry_on(table: Table, remarks: Sequence[Remark], **fields: Any) -> Change:
    """Changes these fields. The dice or a deal may have been waiting for a seat that now goes to a bot."""
    if is_secret_deal(table.game):
        return _deal_if_all_in(table, table.history.secrets, [], remarks, **fields)
    return advance(table.saved, table.game.copy(), remarks=remarks, **fields)


def start_of_deal(table: Table, moves: int) -> int:
    """An undo cannot stop within a secret deal, where the cards left would show those dealt."""
    history = table.history
    while moves and all(is_secret_deal(history.game_after(made)) for made in (moves, moves - 1)):
        moves -= 1
    return moves


def _deal_if_all_in(
    table: Table,
    entered: Mapping[int, str],
    entries: list[Entry],
    remarks: Sequence[Remark] = (),
    **fields: Any,
) -> Change:
    saved, game = table.saved, table.game.copy()
    if any(seat not in entered for seat in people_playing(fields.get("seats", saved.seats))):
        return changed(saved, entries, remarks, **fields)
    deck, taken = Counter(game.chances()), Counter(entered.values())
    if taken - deck:
        # Someone has mistyped. To say who, or which card, would give the others' away.
        entries += [Entry(SECRET, seat) for seat in entered]
        return advance(saved, game, entries, [*remarks, Remark("misdeal", "", "")], **fields)
    rest = list((deck - taken).elements())
    DICE.shuffle(rest)
    while (draw := next_draw(game)) and draw.kind == "secret":
        own = None if draw.seat is None else entered.get(draw.seat)
        entries.append(Entry("person", draw.seat, own) if own else Entry("chance", None, rest.pop()))
        game.play(str(entries[-1].move))
    return advance(saved, game, entries, remarks, **fields)
