"""Reading the lists and the paths that `tarsas lab` is given, before any game is played."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tarsas.bots.entrants import Entrant
from tarsas.bots.own_bots import read_entrants
from tarsas.cli.output import refuse_to_replace
from tarsas.core.editions import Edition
from tarsas.core.errors import BadInput, checked_among, quoted
from tarsas.lab.plan import PARTS
from tarsas.reading.files import writing
from tarsas.spec import GameSpec


def read_bots(text: str, spec: GameSpec) -> tuple[Entrant, ...]:
    bots, most = tuple(read_entrants(text, spec)), spec.rules.players[-1]
    if not 1 <= len(bots) <= most:
        raise BadInput(f"--bots takes 1 to {most} bots, as in --bots medium, but names {len(bots)}.")
    return bots


def read_skill(text: str, spec: GameSpec) -> tuple[Entrant, Entrant]:
    match read_entrants(text, spec):
        case [stronger, weaker]:
            return stronger, weaker
    raise BadInput("--skill takes two bots, the stronger first, as in --skill medium,easy.")


def read_players(text: str | None, spec: GameSpec, editions: Sequence[Edition], bots: int) -> tuple[int, ...]:
    """Counts and ranges, such as 2,4-6. Without any, all that seat the bots and suit the editions."""
    seats = spec.rules.players
    if text is None:
        enough = [players for players in seats if players >= bots]
        suited = [it for it in enough if all(it in spec.seating(edition) for edition in editions)]
        # With none, the first game's refusal gives the reason.
        return tuple(suited or enough[:1])
    counts: set[int] = set()
    for part in text.split(","):
        if not (ends := re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[-–]\s*([0-9]{1,3})\s*)?", part)):
            raise BadInput(f"--players is written as in 2,4-6, not {quoted(text)}.")
        first, last = sorted((int(ends[1]), int(ends[2] or ends[1])))
        if first not in seats or last not in seats:
            raise BadInput(
                f"{spec.title} takes {seats[0]} to {seats[-1]} players, not {quoted(part.strip())}."
            )
        counts.update(range(first, last + 1))
    if min(counts) < bots:
        raise BadInput(f"--bots names {bots} bots, too many for {min(counts)} players.")
    return tuple(sorted(counts))


def read_parts(text: str | None) -> tuple[str, ...]:
    parts = PARTS if text is None else text.lower().split(",")
    return tuple(checked_among("The lab has no part {name}; {hint}", part.strip(), PARTS) for part in parts)


def read_targets(html: str, csv: str | None, inputs: Iterable[str | None]) -> tuple[Path, Path]:
    """Where the report and the CSV go. A long run must not end in a file that cannot be written."""
    page = _writable(html)
    sheet = _writable(str(page.with_suffix(".csv")) if csv is None else csv)
    if page.resolve() == sheet.resolve():
        raise BadInput(
            f"The report and the CSV cannot both be {quoted(page)}; give -o a name ending in .html."
        )
    for target in (page, sheet):
        if any(given and os.path.realpath(given) == str(target.resolve()) for given in inputs):
            raise BadInput(f"{quoted(target)} is an edition of this run, and would be overwritten.")
    refuse_to_replace(page, ".html", ".htm")
    refuse_to_replace(sheet, ".csv")
    return page, sheet


def _writable(name: str) -> Path:
    with writing(quoted(name)):
        path = Path(name).expanduser()
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.unlink()
    return path
