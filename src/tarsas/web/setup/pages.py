"""The set-up page: who plays, with which edition and options."""

import asyncio
from dataclasses import replace

from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from tarsas.core.errors import BadInput
from tarsas.games import find_game
from tarsas.reading.files import in_bytes
from tarsas.spec import GameSpec
from tarsas.spec.edition_check import EditionCheck
from tarsas.web.rendering import page
from tarsas.web.serving.guards import LARGEST_EDITION
from tarsas.web.setup.edition_choice import OWN, preview, told
from tarsas.web.setup.form import SetupForm, first_form, read_form
from tarsas.web.statuses import status_of
from tarsas.web.visitor import Visitor

FILE_FIELD = "edition-file"


async def setup(request: Request) -> Response:
    visitor, spec = Visitor(request), find_game(request.path_params["game"])
    sent = request.method == "POST"
    form = await (_sent_form(request, spec, visitor) if sent else _first_form(spec, visitor))
    check = EditionCheck(None, ())
    try:
        if form.edition.name == OWN:
            # Reading and drawing a visitor's edition costs as much as opening a table.
            visitor.limiter.new_table(visitor.address, has_bots=False)
        check = await asyncio.to_thread(form.edition.checked, spec, len(form.taken))
        if check.edition is None:
            raise BadInput("The edition needs fixing first. Its problems are listed below.")
        if not sent or form.only_preview:
            return await asyncio.to_thread(_page, visitor, spec, form, check)
        table = await visitor.open(form.opening(spec, check.edition, visitor.device, visitor.hall.new_dice()))
    except BadInput as problem:
        return await asyncio.to_thread(_page, visitor, spec, form, check, problem)
    return visitor.remembered(RedirectResponse(f"/tables/{table.id}", 303))


async def _sent_form(request: Request, spec: GameSpec, visitor: Visitor) -> SetupForm:
    async with request.form(max_files=1) as fields:
        if "quick" in fields:
            return await _first_form(spec, visitor, fields["quick"])
        form = read_form({key: value for key, value in fields.items() if key != FILE_FIELD})
        file = fields.get(FILE_FIELD)
        if isinstance(file, UploadFile) and file.filename:
            return replace(form, edition=form.edition.with_file(file.filename, await file.read()))
        return form


async def _first_form(spec: GameSpec, visitor: Visitor, preset: object = None) -> SetupForm:
    """It begins with the name that this device last played under."""
    tables = await asyncio.to_thread(visitor.hall.store.tables_of, visitor.device)
    mine = (seat.name for table in tables for seat in table.seats if seat.holder == visitor.device)
    return first_form(spec, visitor.voice, next(mine, None), preset)


def _page(
    visitor: Visitor, spec: GameSpec, form: SetupForm, check: EditionCheck, problem: BadInput | None = None
) -> Response:
    voice, edition = visitor.voice.of(spec.package), check.edition
    drawn = preview(spec, edition, visitor.voice) if edition and form.only_preview else None
    return page(
        visitor,
        "setup.html",
        200 if problem is None else status_of(problem),
        spec=spec,
        form=form,
        options=spec.narrator(edition or spec.shipped_edition(), voice).options(),
        problem=problem and voice.error(problem),
        check=check,
        problems=told(check.problems, voice),
        notes=told(check.notes, voice),
        preview=drawn,
        largest=LARGEST_EDITION,
        largest_in_words=in_bytes(LARGEST_EDITION),
        OWN=OWN,
    )
