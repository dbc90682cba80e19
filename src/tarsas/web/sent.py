"""The fields of a form that has no files."""

from starlette.requests import Request


async def sent_fields(request: Request) -> dict[str, str]:
    async with request.form(max_files=0) as form:
        return {key: str(value) for key, value in form.items()}
