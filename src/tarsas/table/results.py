"""How a table's game came out for each seat, and what keeps it from being rated."""

from collections.abc import Iterator, Sequence
from typing import Any

from tarsas.core.game import Game
from tarsas.core.standings import standings
from tarsas.games import find_game
from tarsas.table.state import HINT, Entry, Finish, SavedTable, Unrated
from tarsas.words.voice import Voice


def places(saved: SavedTable, game: Game[Any]) -> list[int]:
    """By seat. Whoever has resigned is last, however well the bot played on."""
    stayed = {it.seat: it.place for it in standings(game) if not saved.seats[it.seat].has_resigned}
    return [
        1 + sum(other < stayed[seat] for other in stayed.values()) if seat in stayed else len(saved.seats)
        for seat in range(len(saved.seats))
    ]


def finishes(saved: SavedTable, game: Game[Any]) -> tuple[Finish, ...]:
    narrator, view = find_game(saved.game).narrator(game.setup.edition, Voice()), game.view(None)
    return tuple(
        Finish(place, narrator.feats(view, number) if seat.player and not seat.has_resigned else {})
        for number, (seat, place) in enumerate(zip(saved.seats, places(saved, game), strict=True))
    )


def series_after(saved: SavedTable, game: Game[Any]) -> list[int]:
    """Each seat's wins in this game and in those of which it is a rematch."""
    earlier = saved.settings.series or [0] * len(saved.seats)
    is_finished = saved.status == "finished"
    return [
        wins + (is_finished and place == 1) for wins, place in zip(earlier, places(saved, game), strict=True)
    ]


def help_taken(after: SavedTable, entries: Sequence[Entry]) -> Iterator[Unrated]:
    for entry in entries:
        if entry.maker == HINT:
            yield "hint"
        if entry.keeps is not None:
            yield "undo"
    if any(seat.is_person and (seat.is_late or seat.bot) and not seat.has_resigned for seat in after.seats):
        yield "stand-in"
