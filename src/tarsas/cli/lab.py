"""`tarsas lab`: many bot games, and a report on an edition's balance."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tarsas.bots.arena import MAX_MOVES
from tarsas.cli import bot_games as shared
from tarsas.cli.arguments import BOTS, EditionName, GameId, OptionPairs, read_options
from tarsas.cli.output import print_lines
from tarsas.core.errors import BadInput, printable, quoted
from tarsas.games import find_game
from tarsas.reading.files import writing

if TYPE_CHECKING:
    from tarsas.lab.plan import LabPlan

# Every table size divides it, so each bot takes each seat equally often.
GAMES = 60


def lab(
    game: GameId,
    edition: EditionName = None,
    compare: Annotated[
        str | None, typer.Option(metavar="E", help="A changed edition, to see whether it is better.")
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="2,4-6", help="The player counts. Without it, all.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="Games at each player count.")] = GAMES,
    trials: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Games at each player count for decisions, skill and each strategy. "
            "Without it, half of --games.",
        ),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B,…", help=f"Repeated to fill each table: {BOTS}.")
    ] = "medium",
    skill: Annotated[
        str, typer.Option(metavar="A,B", help="Skill is measured by one A at a table of Bs.")
    ] = "medium,easy",
    parts: Annotated[
        str | None,
        typer.Option(metavar="A,B,…", help="Only some of balance, decisions, skill, strategies and drills."),
    ] = None,
    seed: shared.Seed = None,
    option: OptionPairs = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE.html", help="The report. Without it, lab-GAME.html."),
    ] = None,
    csv: Annotated[
        str | None, typer.Option(metavar="FILE.csv", help="The figures. Without it, beside the report.")
    ] = None,
    workers: shared.Workers = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
    ] = None,
    max_moves: shared.MaxMoves = MAX_MOVES,
) -> None:
    """Judge an edition by many bot games, and write a report and a CSV file."""
    from tarsas.cli import lab_choices as choices
    from tarsas.lab.plan import LabPlan

    shared.check_counts(games=games, trials=trials, workers=workers, max_moves=max_moves)
    if cluster is not None and workers is not None:
        raise BadInput("Give --cluster or --workers, not both: a cluster brings its own workers.")
    spec = find_game(game)
    editions = (spec.edition(edition), *([] if compare is None else [spec.edition(compare)]))
    entrants = choices.read_bots(bots, spec)
    plan = LabPlan(
        spec,
        editions,
        choices.read_players(players, spec, editions, len(entrants)),
        entrants,
        choices.read_skill(skill, spec),
        shared.seed_or_any(seed),
        games,
        trials or -(-games // 2),
        choices.read_parts(parts),
        read_options(option),
        max_moves,
    )
    targets = choices.read_targets(f"lab-{game}.html" if output is None else output, csv, (edition, compare))
    with shared.ending_cleanly():
        _run(plan, workers, cluster, *targets)


def _run(plan: "LabPlan", workers: int | None, cluster: str | None, page: Path, sheet: Path) -> None:
    from tarsas.lab.cluster import on_cluster
    from tarsas.lab.plan import series_of
    from tarsas.lab.playing import play_job
    from tarsas.lab.report import LabReport
    from tarsas.lab.results import Results
    from tarsas.lab.running import gather, uninterrupted
    from tarsas.workers.batches import shared_out

    if not (series := series_of(plan)):
        raise BadInput(f"{plan.spec.title} has no {' or '.join(plan.parts)}, so there is nothing to play.")
    results = Results(plan, series)
    play, games = partial(play_job, series), results.planned
    played = shared_out(play, games, workers) if cluster is None else on_cluster(play, games, cluster)
    try:
        with closing(played), shared.progress(games, in_logs=True) as advance:
            gather(map(advance, played), results)
    finally:
        # However the run ends, what was played is kept.
        if results.played:
            with uninterrupted():
                report = LabReport(results)
                _write(page, report.html())
                _write(sheet, report.csv())
                said = [report.title, *report.cautions(), "", *report.summary.lines(), ""]
                print_lines(map(printable, [*said, f"Report: {page}", f"Figures: {sheet}"]))


def _write(path: Path, text: str) -> None:
    with writing(quoted(path)):
        path.write_bytes(text.encode(errors="backslashreplace"))
