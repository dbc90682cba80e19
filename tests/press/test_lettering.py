import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarsas.art.lettering import LEADING, ems, fit, has_letters_for

WORDS = st.lists(st.text("iWő1$字", min_size=1, max_size=30), min_size=1, max_size=30).map(" ".join)


@given(WORDS, st.integers(10, 300), st.integers(8, 100), st.booleans())
def test_any_text_is_whole_and_within_its_box(text, width, height, bold):
    size, lines = fit(text, width, height, 20, bold)
    assert " ".join(lines) == text
    assert len(lines) * size * LEADING <= height
    assert max(ems(line, bold) for line in lines) * size <= width * (1 + 1e-9)


def test_text_with_room_keeps_its_size_and_no_word_is_left_alone():
    assert fit("Met on field 6? Jump to field 9.", 148, 30, 12) == (
        12,
        ["Met on field 6?", "Jump to field 9."],
    )


@pytest.mark.parametrize(("text", "has"), [("Árvíztűrő tükörfúrógép −×", True), ("寿司", False)])
def test_the_font_knows_which_letters_it_has(text, has):
    assert has_letters_for(text) is has
