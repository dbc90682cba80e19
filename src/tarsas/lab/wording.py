"""How figures are written."""

from collections.abc import Sequence

from tarsas.lab.results import ALL, Figure
from tarsas.spec.study import Measure

MOST_LISTED = 4


def number(measure: Measure, value: float) -> str:
    if measure.kind == "edge":
        points = round(value * 100)
        return f"{points:+}".replace("-", "−") if points else "0"
    return f"{value:.0%}" if measure.kind in ("share", "wins") else measure.form.format(value)


def value(figure: Figure) -> str:
    return number(figure.measure, figure.estimate.value)


def interval(figure: Figure) -> str:
    measure, estimate = figure.measure, figure.estimate
    end = "or more" if estimate.is_open else f"to {number(measure, estimate.high)}"
    return f"{number(measure, estimate.low)} {end}"


def table_size(players: int) -> str:
    return "All" if players == ALL else f"{players} players"


def place(figure: Figure) -> str:
    """Which of its measure's figures it is: “Seat 2, 4 players”. The only one has no words."""
    return ", ".join(filter(None, (figure.name, "" if figure.players == ALL else table_size(figure.players))))


def amount(figure: Figure) -> str:
    return f"{value(figure)} {figure.measure.unit}".rstrip()


def placed(figure: Figure) -> str:
    return f"{amount(figure)} ({place(figure)})" if place(figure) else amount(figure)


def count(things: int, noun: str) -> str:
    return f"{things:,} {noun}{'s' * (things != 1)}"


def listed(parts: Sequence[str]) -> str:
    """A long list is cut short."""
    if len(parts) > MOST_LISTED:
        parts = [*parts[: MOST_LISTED - 1], f"{len(parts) - MOST_LISTED + 1} more"]
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
