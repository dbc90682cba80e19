import pytest

from tests.support.command import refusal, tarsas
from tests.support.paper import Printout
from tests.support.strange import strange_file


def test_it_writes_an_edition_files_kit_as_it_was_asked_to(tmp_path):
    edition, output = strange_file("corridor", tmp_path), tmp_path / "készlet.pdf"
    output.write_text("an earlier kit")
    done = tarsas("print", "burger", "-o", output, "--edition", edition, "--lang", "HU", "--paper", "Letter")
    assert (done.returncode, done.stderr) == (0, "")
    kit = Printout(output)
    assert "Kiadás: Corridor" in kit.texts[0] and round(kit.sizes[0][0]) == 216


@pytest.mark.full
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--lang", "de"), "no language “de”"),
        (("--paper", "leter"), "no paper “leter”; did you mean “letter”"),
    ],
)
def test_a_wrong_choice_is_named_and_an_earlier_kit_stays(tmp_path, arguments, cause):
    (output := tmp_path / "kit.pdf").write_text("an earlier kit")
    assert cause in refusal("print", "burger", "-o", output, *arguments)
    assert output.read_text() == "an earlier kit"


def test_the_edition_is_not_overwritten_by_its_kit(tmp_path):
    edition = strange_file("corridor", tmp_path)
    before = edition.read_bytes()
    assert "would be lost" in refusal("print", "burger", "-o", edition, "--edition", edition)
    assert edition.read_bytes() == before


@pytest.mark.full
def test_a_missing_folder_is_named(tmp_path):
    assert "Cannot write" in refusal("print", "burger", "-o", tmp_path / "nowhere" / "kit.pdf")
