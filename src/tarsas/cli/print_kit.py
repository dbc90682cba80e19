"""`tarsas print`: writes a game's print-and-play kit."""

from pathlib import Path
from typing import Annotated

import typer

from tarsas.core.errors import BadInput, printable
from tarsas.games import find_game


def print_kit(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game, such as burger or goals.")],
    output: Annotated[str, typer.Option("--output", "-o", metavar="FILE.pdf", help="The file to write.")],
    edition: Annotated[
        str | None, typer.Option(metavar="E", help="A shipped edition's name, or an edition file.")
    ] = None,
    lang: Annotated[str, typer.Option(metavar="en|hu", help="The language.")] = "en",
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the sheets.")] = "a4",
    save_ink: Annotated[
        bool, typer.Option("--save-ink", help="Outlines in place of coloured areas.")
    ] = False,
) -> None:
    """Write a game's print-and-play kit: boards, cards, markers and rules, as a PDF."""
    from tarsas.press.document import make_pdf
    from tarsas.press.order import Order

    order = Order(find_game(game).edition(edition), lang.strip().lower(), paper.strip().lower(), save_ink)
    # Made in full before the file is opened, so that a refusal leaves an earlier kit as it was.
    pdf = make_pdf(order)
    try:
        Path(output).write_bytes(pdf)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput("Cannot write {name}: {cause}.", name=printable(output), cause=cause) from None
    print(f"Wrote {printable(output)}. Its first page says how to print it.")
