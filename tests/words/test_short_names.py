import pytest

from tarsas.words.short_names import short_names


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Anna", "Nagy Béla"], ["Anna", "Nagy Béla"]),
        (["Kovács-Szabó Anna", "Kovács-Szabó Béla"], ["Anna", "Béla"]),
        (["Anna Kovács-Szabó", "Anna Tóth-Varga"], ["Kovács-Szabó", "Tóth-Varga"]),
        (["Dr. Szentgyörgyi Krisztina", "Ödön"], ["Krisztina", "Ödön"]),
        (["Kovács-Szabóné", "Kovács-Szabóék"], ["…bóné", "…bóék"]),
    ],
)
def test_a_long_name_is_cut_to_what_tells_it_from_the_others(names, short):
    assert short_names(names) == short


@pytest.mark.parametrize(
    "names",
    [
        ["Kovács Anna Mária", "Kovács Mária Anna"],
        ["Kovács Anna", "Kovács Anna Mária", "Kovács Mária"],
        ["Szentgyörgyi A.", "Szentgyörgyi B.", "Szentgyörgyi"],
    ],
)
def test_short_names_differ_even_where_no_word_does(names):
    assert len(set(short_names(names))) == len(names)
