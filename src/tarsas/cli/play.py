"""`tarsas play`: a whole game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from tarsas.cli.arguments import BOTS, INTERRUPTED, EditionName, GameId, OptionPairs, read_options
from tarsas.core.errors import BadInput
from tarsas.games import find_game


def play(
    game: GameId,
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A saved game, or any record, to carry on.")
    ] = None,
    name: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="A person's name. Repeat it for more people.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B,…", help=f"Bots for the last seats: {BOTS}. One person gets a medium."),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on FILE, or else your latest unfinished game.")
    ] = False,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="A new file to save in, and not your data folder.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar="en|hu", help="The language, if not that of your locale.")
    ] = None,
    edition: EditionName = None,
    option: OptionPairs = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed and moves give the same game.")
    ] = None,
    fast: Annotated[bool, typer.Option("--fast", help="Do not pause after each line of the story.")] = False,
) -> None:
    """Play in the terminal, against bots or with others at one keyboard."""
    from tarsas.bots.own_bots import BotFailed, read_entrants
    from tarsas.terminal import opening, saves
    from tarsas.terminal.screen import Screen
    from tarsas.terminal.session import Session
    from tarsas.words.voice import Voice

    language = opening.language_of(lang)
    try:
        spec = find_game(game)
        entrants = None if bots is None else read_entrants(bots, spec)
        if file is None and not resume:
            sitting = opening.new_sitting(
                spec, name or (), entrants, edition, read_options(option), seed, language
            )
            saved = None
        elif name or option or edition is not None:
            raise BadInput(
                "A saved game keeps its names, edition and options, so they cannot be given again."
            )
        else:
            path = saves.latest_save(spec.id) if file is None else Path(file)
            sitting, saved = opening.resumed_sitting(spec, path, entrants, seed, lang)
        if save is not None and not (saved and saved.is_at(Path(save))):
            saved = saves.SaveFile(Path(save))
        Session(sitting, saved or saves.new_save(spec.id), Screen(paced=not fast)).run()
    except BadInput as error:
        raise BadInput(Voice(language=language).error(error)) from None
    except BotFailed as failure:
        raise failure.saved() from None
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
