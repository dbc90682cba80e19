"""What `simulate` and `lab` share: their options, the progress bar, and how a run is cut short."""

import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Annotated, Any

import typer

from tarsas.cli.arguments import INTERRUPTED
from tarsas.core.errors import BadInput, quoted

SECONDS_BEFORE_PROGRESS = 1.0
SECONDS_BETWEEN_LINES = 30.0
MOST_GAMES = 10**9
Seed = Annotated[
    int | None, typer.Option(metavar="S", help="One seed gives one result. Without it, one is drawn.")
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


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Ctrl-C, a lost worker and a failed bot each end the command with one line."""
    from tarsas.bots.own_bots import BotFailed
    from tarsas.workers.batches import WorkerLost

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
