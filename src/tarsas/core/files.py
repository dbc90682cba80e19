"""Reading text files as people really save them."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from tarsas.core.errors import BadInput, printable, quoted
from tarsas.core.toml_text import has_more_tokens, syntax_hint, tidied

LARGEST_FILE = 8 * 2**20
DEEPEST_NESTING = 32
# Words, marks and gaps. The largest decks that an edition may have, all labelled, take half as many.
MOST_TOML_TOKENS = 500_000

T = TypeVar("T")

# UTF-32 comes first, since its little-endian mark begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_HUNGARIAN_IN_UTF8 = re.compile(b"|".join(letter.encode() for letter in "áéíóöőúüűÁÉÍÓÖŐÚÜŰ"))
_DOCUMENTS = (b"PK\3\4", b"{\\rtf", b"\xd0\xcf\x11\xe0")


def read_text(path: Path) -> str:
    name = printable(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput("Cannot read {name}: {cause}.", name=name, cause=cause) from None
    return decode_text(data, name)


def decode_text(data: bytes, name: str, largest: int = LARGEST_FILE) -> str:
    if len(data) > largest:
        raise BadInput("{name} is larger than {size} MiB.", name=name, size=largest // 2**20)
    if data.startswith(_DOCUMENTS):
        raise BadInput("{name} is a document or an archive. Save it as plain text.", name=name)
    for encoding in _likely_encodings(data):
        try:
            # Joined or twice-saved files begin with several marks, and DOS ends a file with Ctrl-Z.
            text = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
        except UnicodeDecodeError as error:
            if encoding == "utf-8" and b"\0" not in data and _was_utf8(data):
                raise BadInput(
                    "{name} mixes UTF-8 with another encoding. Type the accents of line {line} again.",
                    name=name,
                    line=data.count(b"\n", 0, error.start) + 1,
                ) from None
            continue
        if "\0" in text:
            break
        if not text.strip():
            raise BadInput("{name} is empty.", name=name)
        return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput("{name} is not a text file.", name=name)


def _was_utf8(data: bytes) -> bool:
    return data.startswith(codecs.BOM_UTF8) or bool(_HUNGARIAN_IN_UTF8.search(data))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    # Windows-1250 is what Hungarian Windows calls "ANSI".
    return ("utf-8", "cp1250")


def _shallow(data: T) -> T:
    level: list[Any] = [data]
    for _ in range(DEEPEST_NESTING):
        inside = (
            item
            for outer in level
            if isinstance(outer, dict | list)
            for item in (outer.values() if isinstance(outer, dict) else outer)
        )
        if not (level := [item for item in inside if isinstance(item, dict | list)]):
            return data
    raise RecursionError


def _too_deep(name: str) -> BadInput:
    return BadInput("{name} is nested too deeply: more than {most} levels.", name=name, most=DEEPEST_NESTING)


def parse_json(text: str, name: str) -> Any:
    try:
        return _shallow(json.loads(text, object_pairs_hook=_without_repeats))
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError as error:
        raise BadInput("{name} is not valid JSON: {cause}.", name=name, cause=error) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {quoted(key)} is given twice")
        table[key] = value
    return table


def parse_toml(text: str, name: str) -> dict[str, Any]:
    if has_more_tokens(text, MOST_TOML_TOKENS):
        raise BadInput("{name} has more than {most} words and marks.", name=name, most=MOST_TOML_TOKENS)
    try:
        return _shallow(tomllib.loads(tidied(text, DEEPEST_NESTING)))
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError as error:
        cause = printable(str(error))
        raise BadInput(
            "{name} is not valid TOML: {cause}; {hint}.",
            name=name,
            # The message can hold a key of any length, and ends with the line.
            cause=cause if len(cause) < 200 else f"{cause[:100]}…{cause[-50:]}",
            hint=syntax_hint(cause),
        ) from None
