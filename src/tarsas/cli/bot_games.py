"""What `simulate` and `lab` share: their options, the progress bar, and how a run is cut short."""

import re
import secrets
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Annotated, Any

import typer

from tarsas.core.errors import BadInput, quoted
from tarsas.thinking.bots import LEVELS

SECONDS_BEFORE_PROGRESS = 1.0
SECONDS_BETWEEN_LINES = 30.0
MOST_GAMES = 10**9
# What a shell reports for a command that Ctrl-C ended.
INTERRUPTED = 130
BOTS = f"{', '.join(LEVELS)}, or your own as FILE.py:Class"

GameId = Annotated[str, typer.Argument(metavar="GAME", help="The game's id, such as burger or goals.")]
Seed = Annotated[
    int | None, typer.Option(metavar="S", help="One seed gives one result. Without it, one is drawn.")
]
EditionName = Annotated[
    str | None, typer.Option(metavar="E", help="A shipped edition's name, or an edition file.")
]
Options = Annotated[
    list[str] | None, typer.Option(metavar="K=V", help="An option of the game. Repeat it for more.")
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="Processes to play in. A long run uses every core.")
]
MaxMoves = Annotated[
    int, typer.Option(metavar="N", help="A game stops after this many moves, unfinished and unwon.")
]


def check_counts(**counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and not 1 <= count <= MOST_GAMES:
            raise BadInput(
                "{flag} must be from 1 to {most:,}, not {count}.",
                flag=f"--{name.replace('_', '-')}",
                most=MOST_GAMES,
                count=quoted(count),
            )


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(10**6) if seed is None else seed


def read_options(pairs: Iterable[str] | None) -> dict[str, int | str]:
    options: dict[str, int | str] = {}
    for pair in pairs or ():
        key, _, value = (part.strip() for part in pair.partition("="))
        if not key or not value:
            raise BadInput("An option is written KEY=VALUE, not {pair}.", pair=quoted(pair))
        if key in options:
            raise BadInput("The option {key} is given twice.", key=quoted(key))
        options[key] = int(value) if re.fullmatch(r"[+-]?[0-9]{1,30}", value) else value
    return options


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Ctrl-C, a lost worker and a failed bot each end the command with one line."""
    from tarsas.thinking.own_bots import BotFailed
    from tarsas.thinking.workers import WorkerLost

    try:
        yield
    except KeyboardInterrupt:
        print("tarsas: Interrupted.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    except WorkerLost as error:
        sys.exit(f"tarsas: {error}")
    except BotFailed as failure:
        raise failure.saved() from None


@contextmanager
def progress(games: int, in_logs: bool = False) -> Iterator[Callable[[Any], Any]]:
    """Gives a function that counts one game's result and passes it on.

    Once the run proves long, a terminal gets a bar on standard error; `in_logs`, a file gets a rare line.
    """
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    live = console.is_terminal
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bars = Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not live)
    bar = bars.add_task("", total=games, visible=False)
    due = time.monotonic() + (SECONDS_BEFORE_PROGRESS if live else SECONDS_BETWEEN_LINES)

    def advance(result: Any) -> Any:
        nonlocal due
        is_due = time.monotonic() > due
        bars.update(bar, advance=1, visible=is_due)
        if is_due and in_logs and not live:
            print(f"Played {bars.tasks[0].completed:,.0f} of {games:,} games.", file=sys.stderr)
            due = time.monotonic() + SECONDS_BETWEEN_LINES
        return result

    with bars if live else nullcontext():
        yield advance
