"""Sitting down: to a new game, or to a saved one."""

import locale
import os
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

from tarsas.bots.entrants import Entrant, level_entrant
from tarsas.bots.levels import is_shipped
from tarsas.bots.names import BOT_NAMES
from tarsas.core.errors import BadInput, quoted
from tarsas.games import begin
from tarsas.spec import GameSpec
from tarsas.terminal.saves import SaveFile, load
from tarsas.terminal.sitting import Sitting
from tarsas.words.catalogs import LANGUAGES, checked_language
from tarsas.words.voice import Voice

USUAL_BOT = "medium"
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def language_of(asked: str | None) -> str:
    """The one asked for, or else the locale's if we speak it."""
    if asked is None:
        named = next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), None) or locale.getlocale()[0] or ""
        codes = (name[:2].lower() for name in named.split(":"))
        return next((code for code in codes if code in LANGUAGES), next(iter(LANGUAGES)))
    return checked_language(asked.lower())


def new_sitting(
    spec: GameSpec,
    names: Sequence[str],
    bots: Sequence[Entrant] | None,
    edition: str | None,
    options: Mapping[str, object],
    seed: int | None,
    language: str,
) -> Sitting:
    """The people sit first. Without `bots`, as few join them as the game needs."""
    people = list(names) or [Voice(language=language).say("Player")]
    if bots is None:
        bots = [level_entrant(USUAL_BOT)] * (spec.rules.players[0] - len(people))
    spare = (
        f"{name} {n}" if n > 1 else name for n in range(1, len(people) + len(bots) + 1) for name in BOT_NAMES
    )
    free = [name for name in spare if name not in people]
    game = begin(spec.setup(spec.edition(edition), [*people, *free[: len(bots)]], options))
    seats = (*(None for _ in people), *bots)
    return Sitting(spec, game, seats, _seed(seed), language)


def resumed_sitting(
    spec: GameSpec, path: Path, bots: Sequence[Entrant] | None, seed: int | None, language: str | None
) -> tuple[Sitting, SaveFile | None]:
    """A record that was not saved here is only read, and so comes with no file to save in."""
    save = SaveFile(path, may_replace=True)
    game, notes = load(path, spec.id)
    saved = [seat.bot for seat in notes.seats] if notes else [None] * len(game.setup.names)
    if notes and language is None and notes.language in LANGUAGES:
        language = notes.language
    sitting = Sitting(
        spec,
        game,
        _remembered(saved, spec) if bots is None else (*[None] * (len(saved) - len(bots)), *bots),
        notes.seed if notes and seed is None else _seed(seed),
        language_of(language),
        {number: seat.orders for number, seat in enumerate(notes.seats if notes else ())},
    )
    if not sitting.people:
        raise BadInput("At least one seat must be left for a person.")
    for seat in sitting.people:
        sitting.orders_of(seat)
    return sitting, save if notes else None


def _remembered(saved: Sequence[str | None], spec: GameSpec) -> tuple[Entrant | None, ...]:
    """A save may come from anyone, so a Python file is run only if the command line names it."""
    if not all(is_shipped(bot, spec) for bot in saved if bot):
        raise BadInput(
            "This game was played with {bots}. A save never runs a Python file: name the bots with --bots.",
            bots=quoted(",".join(filter(None, saved))),
        )
    return tuple(level_entrant(bot) if bot else None for bot in saved)


def _seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed
