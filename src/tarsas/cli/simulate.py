"""`tarsas simulate`: bots play one another."""

import json
from contextlib import closing
from typing import Annotated, Any

import typer

from tarsas.bots.arena import MAX_MOVES, Contest, new_contest
from tarsas.bots.entrants import Entrant
from tarsas.bots.own_bots import read_entrants
from tarsas.bots.tally import Tally
from tarsas.cli import bot_games as shared
from tarsas.cli.arguments import BOTS, EditionName, GameId, OptionPairs, read_options
from tarsas.cli.output import print_lines, standard_output
from tarsas.core.errors import BadInput, printable
from tarsas.games import find_game


def simulate(
    game: GameId,
    bots: Annotated[str, typer.Option(metavar="A,B,…", help=f"A bot for each seat: {BOTS}.")] = "medium,easy",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 100,
    seed: shared.Seed = None,
    edition: EditionName = None,
    option: OptionPairs = None,
    workers: shared.Workers = None,
    max_moves: shared.MaxMoves = MAX_MOVES,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Let bots play one another, taking each seat in turn, and count their wins."""
    from tarsas.workers.batches import shared_out

    shared.check_counts(games=games, workers=workers, max_moves=max_moves)
    entrants, options = _entrants(game, bots), read_options(option)
    contest = new_contest(game, entrants, shared.seed_or_any(seed), edition, options, max_moves)
    played = shared_out(contest.outcome, games, workers)
    with shared.ending_cleanly(), closing(played), shared.progress(games) as advance:
        tally = Tally(len(entrants), map(advance, played))
    if as_json:
        print_lines([json.dumps(_report(contest, tally))])
    else:
        _print_table(contest, tally)


def _entrants(game: str, bots: str) -> list[Entrant]:
    spec = find_game(game)
    entrants = read_entrants(bots, spec)
    if len(entrants) not in (seats := spec.rules.players):
        raise BadInput(
            "{title} takes {least} to {most} players, but --bots names {count}. "
            "Give a bot for each seat, as in --bots medium,easy.",
            title=spec.title,
            least=seats[0],
            most=seats[-1],
            count=len(entrants),
        )
    return entrants


def _report(contest: Contest, tally: Tally) -> dict[str, Any]:
    setup, entrants = contest.setup, range(len(contest.levels))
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
        "intervals": [[round(end, 4) for end in tally.interval(entrant)] for entrant in entrants],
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
    for entrant, level in enumerate(contest.levels):
        low, high = tally.interval(entrant)
        wins = f"{float(tally.wins[entrant]):,.2f}".rstrip("0").rstrip(".")
        table.add_row(level, wins, f"{tally.rate(entrant):.1%}", f"{low:.1%} to {high:.1%}")
    console = Console(markup=False, highlight=False, emoji=False)
    with standard_output():
        console.print(printable(f"{find_game(setup.rules.game).title}: {', '.join(facts)}"), soft_wrap=True)
        console.print(table)
        if tally.unfinished < tally.games:
            console.print(
                f"Moves in a finished game: median {tally.length(0.5):,}, most {tally.length(1):,}."
            )
        console.print(f"Unfinished at the limit of {contest.max_moves:,} moves: {tally.unfinished:,}.")
