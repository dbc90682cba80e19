"""What a typed line means: a choice by its number or its words, or a move in any case and spacing."""

import re
import unicodedata
from collections.abc import Sequence

from tarsas.core.moves import Amounts, typed_number, word_of
from tarsas.core.rules import View
from tarsas.spec.decision import Choice
from tarsas.spec.terminal import Sight, Terminal
from tarsas.terminal.menu import Menu

# A lesser number alone is always a choice's, so that a slip of the finger is never taken for a move.
LEAST_SUM = 100


def folded(words: str) -> str:
    """Without letter case, accents and soft hyphens, which a keyboard may lack."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))


def meant(line: str, menu: Menu, sight: Sight[View], terminal: Terminal[View]) -> Choice | None:
    """None for a number that is not on the menu. A move may be illegal: the rules then say why."""
    words = _with_plain_sums(unicodedata.normalize("NFC", line).lower()).split()
    if (number := typed_number(" ".join(words).rstrip("."))) is not None:
        return _by_number(number, menu, sight.legal)
    move = terminal.spelt(words, sight)
    for spelling in (move, _with_seats(move, sight.voice.names)):
        if legal := _legal_spelling(spelling, sight.legal):
            return Choice(legal, legal)
    return _by_title(line, menu) or Choice(move, move)


def _with_plain_sums(line: str) -> str:
    """`$3,000`, `3 000`, `3.000` and `3k` are all 3000."""
    line = re.sub(r"(?<=\d)[\s,._]+(?=\d{3}(?!\d))", "", line.replace("$", " "))
    return re.sub(r"(?<![\w-])(\d+)\s*k\b", r"\g<1>000", line)


def _by_number(number: int, menu: Menu, legal: Sequence[str]) -> Choice | None:
    if 1 <= number <= len(menu.choices):
        return menu.choices[number - 1]
    if isinstance(legal, Amounts):
        verbs = set(legal.verbs)
    else:
        verbs = {move.rpartition(" ")[0] for move in legal if (typed_number(word_of(move)) or 0) >= LEAST_SUM}
    if number < LEAST_SUM or len(verbs) != 1:
        return None
    move = f"{verbs.pop()} {number}"
    return Choice(move, move)


def _with_seats(move: str, names: Sequence[str]) -> str:
    """`challenge béla` is `challenge 1`."""
    verb, _, rest = folded(move).partition(" ")
    for seat, name in sorted(enumerate(names), key=lambda it: -len(it[1])):
        if (after := f"{rest} ".removeprefix(" ".join(folded(name).split()) + " ")) != f"{rest} ":
            return f"{verb} {seat} {after}".strip()
    return move


def _legal_spelling(move: str, legal: Sequence[str]) -> str | None:
    if move in legal:
        return move
    squeezed = _squeezed(move)
    if isinstance(legal, Amounts):
        digits = squeezed[len(squeezed.rstrip("0123456789")) :]
        # A sum that is not allowed is given back too, to be refused for what it is.
        legal = [*(f"{verb} {digits}" for verb in legal.verbs if digits), *legal.others]
    alike = [it for it in legal if _squeezed(it) == squeezed]
    return alike[0] if len(alike) == 1 else None


def _squeezed(move: str) -> str:
    return "".join(folded(move).split())


def _by_title(line: str, menu: Menu) -> Choice | None:
    """The choice with just these words, or else the only one that has them all."""
    typed = _words(line)
    # `borrow 10` is not “Borrow $10,000”, and `move` alone names no one move.
    verbs = [choice.move.split()[0] for choice in menu.choices if choice.move]
    if not typed or any(map(str.isdigit, typed)) or verbs.count(line.lower()) > 1:
        return None
    exact = [choice for choice in menu.choices if _words(choice.title) == typed]
    found = exact or [choice for choice in menu.choices if typed <= _words(choice.title)]
    return found[0] if len(found) == 1 else None


def _words(words: str) -> set[str]:
    return set(re.findall(r"\w+", folded(words)))
