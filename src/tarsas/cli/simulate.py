"""`tarsas simulate`: bots play one another."""

import json
import re
import secrets
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Annotated, Any

import typer

from tarsas.core.errors import BadInput, printable, quoted
from tarsas.games import find_game
from tarsas.thinking.arena import MAX_MOVES, Contest, Outcome, new_contest
from tarsas.thinking.bots import LEVELS
from tarsas.thinking.tally import Tally

SECONDS_BEFORE_PROGRESS = 1.0
MOST_GAMES = 10**9
# What a shell reports for a command that Ctrl-C ended.
INTERRUPTED = 130


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id, such as burger or goals.")],
    bots: Annotated[
        str, typer.Option(metavar="A,B,…", help=f"A bot for each seat: {', '.join(LEVELS)}.")
    ] = "medium,easy",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 100,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="One seed gives one result. Without it, one is drawn.")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="E", help="A shipped edition's name, or an edition file.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="An option of the game. Repeat it for more.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes to play in. A long run uses every core.")
    ] = None,
    max_moves: Annotated[
        int, typer.Option(metavar="N", help="A game stops after this many moves, unfinished and unwon.")
    ] = MAX_MOVES,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Let bots play one another, taking each seat in turn, and count their wins."""
    from tarsas.thinking.workers import WorkerLost, outcomes, usual_workers

    for flag, count in (("--games", games), ("--workers", workers), ("--max-moves", max_moves)):
        if count is not None and not 1 <= count <= MOST_GAMES:
            raise BadInput(
                "{flag} must be from 1 to {most:,}, not {count}.",
                flag=flag,
                most=MOST_GAMES,
                count=quoted(count),
            )
    seed = secrets.randbelow(10**6) if seed is None else seed
    contest = new_contest(game, _levels(game, bots), seed, edition, _options(option or ()), max_moves)
    try:
        with closing(outcomes(contest, games, workers or usual_workers(games))) as played:
            tally = Tally(len(contest.levels), _with_progress(played, games))
    except KeyboardInterrupt:
        print("tarsas: Interrupted.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    except WorkerLost as error:
        sys.exit(f"tarsas: {error}")
    if as_json:
        print(json.dumps(_report(contest, tally)), flush=True)
    else:
        _print_table(contest, tally)


def _levels(game: str, bots: str) -> list[str]:
    spec = find_game(game)
    levels = bots.replace(",", " ").lower().split()
    if len(levels) not in (seats := spec.rules.players):
        raise BadInput(
            "{title} takes {least} to {most} players, but --bots names {count}. "
            "Give a bot for each seat, as in --bots medium,easy.",
            title=spec.title,
            least=seats[0],
            most=seats[-1],
            count=len(levels),
        )
    return levels


def _options(pairs: Iterable[str]) -> dict[str, int | str]:
    options: dict[str, int | str] = {}
    for pair in pairs:
        key, _, value = (part.strip() for part in pair.partition("="))
        if not key or not value:
            raise BadInput("An option is written KEY=VALUE, not {pair}.", pair=quoted(pair))
        if key in options:
            raise BadInput("The option {key} is given twice.", key=quoted(key))
        options[key] = int(value) if re.fullmatch(r"[+-]?[0-9]{1,30}", value) else value
    return options


def _with_progress(played: Iterator[Outcome], games: int) -> Iterator[Outcome]:
    """Draws a bar on standard error, if that is a terminal, once the run proves to be a long one."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    if not console.is_terminal:
        yield from played
        return
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task("", total=games, visible=False)
        shown_from = time.monotonic() + SECONDS_BEFORE_PROGRESS
        for outcome in played:
            progress.update(bar, advance=1, visible=time.monotonic() > shown_from)
            yield outcome


def _report(contest: Contest, tally: Tally) -> dict[str, Any]:
    setup, entries = contest.setup, range(len(contest.levels))
    return {
        "game": setup.rules.game,
        "edition": setup.edition.name,
        "options": setup.options.model_dump(mode="json", exclude_none=True),
        "seed": contest.seed,
        "max_moves": contest.max_moves,
        "bots": contest.levels,
        "games": tally.games,
        "unfinished": tally.unfinished,
        "wins": [int(wins) if wins.denominator == 1 else float(wins) for wins in tally.wins],
        "intervals": [[round(end, 4) for end in tally.interval(entry)] for entry in entries],
        "median_moves": tally.length(0.5),
        "most_moves": tally.length(1),
    }


def _print_table(contest: Contest, tally: Tally) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    setup = contest.setup
    facts = [f"{tally.games:,} game{'s' * (tally.games != 1)}", f"seed {contest.seed}"]
    facts.append(f"edition {setup.edition.name}")
    facts += [f"{key}={value}" for key, value in setup.options.model_dump(exclude_none=True).items()]
    table = Table("Bot", box=box.SIMPLE_HEAD)
    for heading in ("Wins", "Share", "95% interval"):
        table.add_column(heading, justify="right")
    for entry, level in enumerate(contest.levels):
        low, high = tally.interval(entry)
        wins = f"{float(tally.wins[entry]):,.2f}".rstrip("0").rstrip(".")
        table.add_row(level, wins, f"{tally.rate(entry):.1%}", f"{low:.1%} to {high:.1%}")
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(printable(f"{find_game(setup.rules.game).title}: {', '.join(facts)}"), soft_wrap=True)
    console.print(table)
    if tally.unfinished < tally.games:
        console.print(f"Moves in a finished game: median {tally.length(0.5):,}, most {tally.length(1):,}.")
    console.print(f"Unfinished at the limit of {contest.max_moves:,} moves: {tally.unfinished:,}.")
