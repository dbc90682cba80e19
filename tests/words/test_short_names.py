import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarsas.words.short_names import short_names
from tarsas.words.voice import Voice

WORDS = ["Kovács", "Kovács-Szabó", "Kovács-Szabóné", "Molnár-Szabóné", "Anna", "anna", "Mária", "ifj.", "B."]


@pytest.mark.parametrize(
    ("language", "names", "short"),
    [
        ("hu", ["Anna", "Nagy Béla"], ["Anna", "Nagy Béla"]),
        ("hu", ["Nagy Zsuzsanna", "özv. Tóth Istvánné"], ["Zsuzsanna", "Istvánné"]),
        ("hu", ["Kovács Anna", "Kovács Anna Mária"], ["Anna", "Mária"]),
        ("hu", ["ifj. Kovács István", "Kovács István"], ["ifj. Kovács István", "Kovács István"]),
        ("hu", ["Kovács-Szabóné", "Kovács-Szabóék"], ["…bóné", "…bóék"]),
        ("en", ["Alexander the Great", "Dr. Ludwig van Beethoven"], ["Alexander", "Ludwig"]),
        ("en", ["Kovács-Szabó Anna", "Kovács-Szabó Béla"], ["Anna", "Béla"]),
        ("en", ["the big bad wolf", "Anna"], ["the big bad wolf", "Anna"]),
    ],
)
def test_a_long_name_is_cut_to_what_tells_it_from_the_others(language, names, short):
    assert short_names(Voice(names, language)) == short


@given(
    st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join), max_size=6, unique=True),
    st.sampled_from(["en", "hu"]),
)
def test_no_two_short_names_are_the_same(names, language):
    assert len(set(short_names(Voice(names, language)))) == len(names)
