"""What a Hungarian sentence cannot settle before it has its values.

A translation writes `a(z) {field}` for the article, and `{roll}-(e)s` for a number as a name, such as 3-as.
"""

import re
from collections.abc import Mapping

_ARTICLE = re.compile(r"(?<=\b[Aa])\(z\)(?= „?\{(\w+)\})")
_ENDING = re.compile(r"\{(\w+)\}-\(e\)")
# The linking vowels of the ones and the tens, from 0.
_AFTER_ONES, _AFTER_TENS = "áeeaeöoeae", "aeaaeeaeae"
# As they are spelt out: ef, el, em…
_LETTERS_WITH_A_VOWEL = "AEFILMNORSUXY"


def settled(sentence: str, values: Mapping[str, object]) -> str:
    """The blanks stay, so nothing that a player has typed is ever taken for a mark."""
    sentence = _ARTICLE.sub(lambda mark: "z" * _opens_with_a_vowel(str(values[mark[1]])), sentence)
    return _ENDING.sub(lambda mark: f"{{{mark[1]}}}-{_linking_vowel(str(values[mark[1]]))}", sentence)


def _opens_with_a_vowel(text: str) -> bool:
    if number := re.match(r"\d[\d\s]*", text):
        digits = re.sub(r"\s", "", number[0])
        # Öt, ötven, ötszáz; egy, ezer, egymillió.
        return digits[0] == "5" or (digits[0] == "1" and len(digits) % 3 == 1)
    if re.match(r"[A-Z](\d|\b)", text):
        return text[0] in _LETTERS_WITH_A_VOWEL
    return text.lstrip("“„")[:1].lower() in set("aáeéiíoóöőuúüű")


def _linking_vowel(number: str) -> str:
    """Right for numbers below a thousand."""
    digits = re.sub(r"\D", "", number) or "0"
    return (
        _AFTER_TENS[int(digits[-2])]
        if digits.endswith("0") and digits != "0"
        else _AFTER_ONES[int(digits[-1])]
    )
