"""Files as people really save them."""

import codecs
import json
from pathlib import Path

import pytest

from tarsas.core.files import LARGEST_FILE, parse_json, parse_toml, read_text
from tarsas.games import find_game

SAMPLES = Path(__file__).parents[1] / "samples"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]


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


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not a text file"),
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
