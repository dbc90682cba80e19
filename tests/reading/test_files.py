"""Files as people really save them."""

import codecs
import json
import re
import unicodedata
from pathlib import Path

import pytest

from tarsas.games import begin, find_game, setup_of
from tarsas.reading.files import LARGEST_FILE, decode_text, parse_json, parse_toml, read_text
from tarsas.reading.records import as_meant, read_record, record_of

SAMPLES = Path(__file__).parents[1] / "samples"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
ENCODINGS = [*UNICODE, "cp1250"]


def saved(tmp_path, sample, encoding, newline):
    text = (SAMPLES / sample).read_text("utf-8")
    assert "ő" in text
    path = tmp_path / sample
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    return path


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_usual_encoding_reads_the_same(tmp_path, encoding, newline):
    edition, record = "burger-edition-1.toml", "burger-record-1.json"
    spec = find_game("burger")
    assert (
        spec.edition(saved(tmp_path, edition, encoding, newline)).as_data()
        == spec.edition(SAMPLES / edition).as_data()
    )
    text = read_text(saved(tmp_path, record, encoding, newline))
    assert parse_json(text, record) == json.loads((SAMPLES / record).read_bytes())


def outside_quotes(change):
    return lambda text: re.sub(r'("[^"]*")|[^"]+', lambda part: part[1] or change(part[0]), text)


def words_in_quotes(change):
    """Not the edition's name and its labels, which are text."""
    return lambda text: re.sub(r'(?<!name = )(?<!en = )(?<!hu = )"([a-z][a-z0-9-]*)"', change, text)


TYPED_EDITIONS = {
    "old Mac lines": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: re.sub("  +| (?==)", "\t", text),
    "stray spaces": lambda text: text.replace("\n", " \n  "),
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0"),
    "capital keys": outside_quotes(str.upper),
    "capital words": words_in_quotes(lambda word: word[0].upper()),
    "spaces in words": words_in_quotes(lambda word: f'" {word[1]} "'),
    "curly quotes": words_in_quotes(lambda word: f"„{word[1]}”"),
    "dashes in the grid": lambda text: text.replace("\n-  ", "\n–  ").replace("[[", "[[ "),
    "loose accents": lambda text: unicodedata.normalize("NFD", text),
    "a code fence": lambda text: f"\n```toml\n{text}```\n",
    "two marks and Ctrl-Z": lambda text: f"\ufeff\ufeff{text}\x1a",
}


@pytest.mark.parametrize("game", ["burger", "goals"])
@pytest.mark.parametrize("variant", TYPED_EDITIONS)
def test_an_edition_reads_the_same_however_it_was_typed(tmp_path, game, variant):
    sample, spec = SAMPLES / f"{game}-edition-1.toml", find_game(game)
    typed = TYPED_EDITIONS[variant](sample.read_text("utf-8")).encode()
    assert typed != sample.read_bytes()
    (tmp_path / "typed.toml").write_bytes(typed)
    assert spec.edition(tmp_path / "typed.toml").as_data() == spec.edition(sample).as_data()


TYPED_RECORDS = {
    "capital keys": lambda text: re.sub(r'"\w+":', lambda key: key[0].upper(), text),
    "capital moves": lambda text: re.sub(r'"[a-z]+ [\w ]+"', lambda move: move[0].upper(), text),
    "small moves": lambda text: re.sub(r'"(move|skip)[\w ]*"', lambda move: move[0].lower() + " ", text),
    "stray spaces": lambda text: re.sub(r'"([a-z]+) ([\w ]+)"', r'" \1\\t \2 "', text),
    "no-break spaces": outside_quotes(lambda gap: gap.replace(" ", "\u00a0")),
    "a code fence": lambda text: f"```json\n{text}\n```",
}


def replayed(text):
    record = read_record(parse_json(decode_text(text.encode(), "record"), "record"))
    game = begin(setup_of(record))
    for move in record.moves:
        game.play(as_meant(move, game))
    return record_of(game)


@pytest.mark.parametrize("game", ["burger", "goals"])
@pytest.mark.parametrize("variant", TYPED_RECORDS)
def test_a_record_reads_the_same_however_it_was_typed(game, variant):
    sample = json.loads((SAMPLES / f"{game}-record-1.json").read_bytes())
    text = json.dumps(sample | {"edition": "reference"})
    assert TYPED_RECORDS[variant](text) != text
    assert replayed(TYPED_RECORDS[variant](text)) == replayed(text)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Anna", "Á", "Győző", "Szűcs Ödön", "„Őri” – Úr"])
def test_a_short_file_keeps_its_accents(encoding, name):
    for text in (f'name = "{name}"', f'{{"players": ["{name}"]}}', f"#!/usr/bin/env python\n# {name}"):
        assert decode_text(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_short_file_keeps_its_emoji(encoding):
    text = '{"players": ["Anna 😀"]}'
    assert decode_text(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_the_first_accent_may_be_on_the_last_line_of_a_long_file(encoding):
    text = "# plain\n" * 100_000 + 'name = "Győző"\n'
    assert decode_text(text.encode(encoding), "file") == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not a text file"),
        (b"PK\3\4word/document.xml", "is a document or an archive"),
        (codecs.BOM_UTF16_LE + b"a\0b", "is not a text file"),
    ],
)
def test_a_file_with_no_text_is_refused(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        read_text(tmp_path / "file")


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "file").write_bytes(b" " * (LARGEST_FILE + 1))
    with pytest.raises(ValueError, match="larger than 8 MiB"):
        read_text(tmp_path / "file")


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_json, '{"moves": [\n', "not valid JSON: .* line 2"),
        (parse_json, '{"game": 1, "game": 2}', "“game” is given twice"),
        (parse_json, '{"moves": ["skip",\n]}', "a comma follows the last entry"),
        (parse_json, '{"moves": ["ski', "it may have been cut off"),
        (parse_json, "// mine\n{}", "it may hold no comment, at line 1"),
        (parse_json, "{“game”: 1}", "straight double quotes, at line 1, column 2"),
        (parse_json, "{}\n{}", "something more follows its end, at line 2"),
        (parse_json, '{"turn": True}', "cannot be read from “True}” on"),
        (parse_json, "9" * 5000, "too many digits"),
        (parse_toml, "a = 1\nA = 2\n", "line 2.*only once"),
        (parse_toml, "price = 1 300", "line 1.*no space or comma inside"),
        (parse_toml, "name = mine", "line 1.*put text in quotes"),
        (parse_toml, "a" + ".a" * 100_000 + " = 1", "nested too deeply"),
        (parse_toml, "a = [" + "1," * 250_000 + "]", "more than 500000 words and marks"),
        (parse_json, "[" * 33 + "]" * 33, "more than 32 levels"),
        (parse_json, "[" * 100_000, "nested too deeply"),
        (parse_toml, "a = 1\nb = ", "not valid TOML"),
        (parse_toml, "a = " + "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_broken_syntax_is_refused(parse, text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text, "file")
