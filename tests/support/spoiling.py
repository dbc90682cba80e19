"""Input that is nearly right: sound data, text or bytes with a few things changed at random."""

import os
import re
import time
from functools import reduce
from itertools import count, takewhile
from random import Random

DEEP = reduce(lambda inner, _: [inner], range(5000), [])
HUGE = 10**5000
JSON_VALUES = [
    *(
        None,
        True,
        False,
        0,
        1,
        2,
        -1,
        100,
        1000,
        -1000,
        10**9,
        10**18,
        10**30,
        1.5,
        float("nan"),
        float("inf"),
    ),
    *("", " ", "x", "{0}", "\0", "\ud800", "İ", "x" * 999, "skip", "START", "a1", "dark-goal", "fw1", "g01"),
    *([], [[]], [None], ["x", "x"], [{}], {}, {"": ""}, {"x": {}}),
]
ODD_VALUES = [*JSON_VALUES, HUGE, {1: 2}, {HUGE: 1}, {(): ()}, DEEP, b"x", {"x"}, range(3), object(), int, 1j]
ODD_TEXT = [
    *"\"'[]{}=,.#\\\n\t -_+:“”\u00a0\u2028\u0301\x1b\x7f\x85İß٣²",
    *(
        '"""',
        "'''",
        "[[",
        "]]",
        "[]",
        "{}",
        '""',
        "\\u0000",
        "\\ud800",
        "\\\n",
        "{0}",
        "a.b",
        "[a]\n",
        "[[a]]\n",
    ),
    *(
        "0",
        "-1",
        "1e999",
        "nan",
        "0x10",
        "1_000",
        "9" * 30,
        "9" * 5000,
        "true",
        "null",
        "1979-05-27 07:32:00",
    ),
]


def tries(usual):
    """Generators seeded 0, 1, 2…: so many, or new ones for as long as TARSAS_FUZZ_SECONDS says."""
    if seconds := os.environ.get("TARSAS_FUZZ_SECONDS"):
        deadline = time.monotonic() + float(seconds)
        seeds = takewhile(
            lambda _: time.monotonic() < deadline, count(int(os.environ.get("TARSAS_FUZZ_SEED", 0)))
        )
    else:
        seeds = range(usual)
    for seed in seeds:
        # Pytest shows it with a failure.
        print("seed", seed)
        yield Random(seed)


def spoil(data, rng, values=ODD_VALUES, favourites=()):
    """Replaces, removes or renames one entry, at any depth."""
    table, key = data, rng.choice([*data, *favourites])
    while isinstance(table[key], dict | list) and table[key] and rng.random() < 0.85:
        table = table[key]
        key = rng.choice(list(table) if isinstance(table, dict) else range(len(table)))
    if rng.random() < 0.8:
        table[key] = rng.choice(values)
    elif isinstance(table, dict) and rng.random() < 0.5:
        table[rng.choice([value for value in values if type(value).__hash__])] = table.pop(key)
    else:
        del table[key]
    return data


def mistype(text, rng):
    """Drops, repeats, moves, recases or replaces a few words, marks or lines."""
    for _ in range(rng.choice((1, 1, 2, 4))):
        pieces = re.findall(rng.choice((r"[\w-]+|\s+|.", r"[\w-]+|\s+|.", r".*\n?")), text) or [""]
        place = rng.randrange(len(pieces))
        piece, odd = pieces[place], rng.choice(ODD_TEXT)
        alike = rng.choice([other for other in pieces if other[:1].isalnum() == piece[:1].isalnum()])
        pieces[place] = rng.choice(("", piece * 2, piece.upper(), piece[:-1], odd, odd + piece, alike, alike))
        text = "".join(pieces)
    return text


def missave(text, rng):
    """The text in some encoding, now and then cut off or with a byte changed."""
    data = text.encode(
        rng.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250")), "replace"
    )
    place = rng.randrange(len(data) + 1)
    return rng.choice([data[:place], data[:place] + rng.randbytes(1) + data[place + 1 :], *[data] * 10])
