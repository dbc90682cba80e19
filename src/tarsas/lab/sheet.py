"""Every figure of a run as CSV, a row each."""

import csv
import io
import math
from collections.abc import Iterable, Sequence

from tarsas.lab.results import ALL, Figure

COLUMNS = (
    "edition", "measure", "item", "name", "players", "kind", "value", "low", "high", "games",
    "fair", "aim_low", "aim_high", "verdict",
)  # fmt: skip
# A spreadsheet runs a cell that begins with one of these.
FORMULA_SIGNS = tuple("=+-@\t\r\n＝＋－＠")


def sheet(figures: Iterable[Figure], editions: Sequence[str]) -> str:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(COLUMNS)
    for figure in figures:
        value, low, high, games = figure.estimate
        rows.writerow(
            [
                *map(_text, (editions[figure.edition], figure.measure.id, figure.item, figure.name)),
                "all" if figure.players == ALL else figure.players,
                figure.measure.kind,
                *map(_number, (value, low, high, games, figure.fair, *(figure.aim or (None, None)))),
                figure.verdict,
            ]
        )
    # Without a byte-order mark, Excel misreads the accents.
    return "\ufeff" + text.getvalue()


def _text(text: str) -> str:
    """Where the list separator is a semicolon, as in Hungary, a cell also begins after each of those."""
    return ";".join(f"'{part}" if _is_formula(part) else part for part in text.split(";"))


def _is_formula(text: str) -> bool:
    return text.lstrip(' "').startswith(FORMULA_SIGNS)


def _number(number: float | None) -> str:
    if number is None or math.isinf(number):
        return ""
    return f"{round(number, 4) + 0:.4f}".rstrip("0").rstrip(".")
