"""The terminal itself, whatever it can do: colour or none, any encoding, a keyboard or a pipe."""

import codecs
import io
import os
import select
import sys
import time
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from tarsas.art.characters import GLUE, NO_BREAK, pawn, text
from tarsas.core.errors import printable
from tarsas.words.narrator import Line, Tone

WIDEST = 100
LONGEST_ANSWER = 1000
PROMPT = "> "
# Lines: more than a window holds.
SCROLLED_AWAY = 200
# How each tone looks, and the seconds for which a person is left to read it.
TONES: dict[Tone, tuple[str, float]] = {
    "quiet": ("dim", 0.08),
    "plain": ("", 0.25),
    "sum": ("", 0.4),
    "heading": ("bold", 0.4),
    "big": ("bold", 0.8),
}
_STAND_INS = dict(zip("●■★▲◆✚◉✓×↻›·─│┄┆═║╲╱╳→←−–…“”„’", 'o#*^%+@+xr>.-|.:=H\\/X><--~"""\'', strict=True))


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """For a character that the console lacks, one in ASCII that is as wide and looks somewhat like it."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    near = _STAND_INS.get(char) or unicodedata.normalize("NFKD", char)[0]
    return near if near.isascii() else "?" * cell_len(char), error.start + 1


codecs.register_error("tarsas-nearest", _nearest)


def _pause(seconds: float) -> None:
    """None while a line is waiting to be read, so Enter hurries the story on to the next question."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(0 if msvcrt.kbhit() else seconds)
    else:
        select.select([sys.stdin], [], [], seconds)


class Screen:
    def __init__(self, paced: bool) -> None:
        for stream, errors in ((sys.stdout, "tarsas-nearest"), (sys.stdin, "replace")):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors=errors)
        # Left to itself, Rich would answer NO_COLOR with bold and dim.
        self._console = Console(
            color_system=None if os.environ.get("NO_COLOR") else "auto",
            markup=False,
            highlight=False,
            emoji=False,
        )
        self._is_live = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self.is_paced = paced and self._is_live
        self._board: list[str] = []
        if self._is_live:
            with suppress(ImportError):
                import readline  # noqa: F401 - `input` then has line editing and a history

    @property
    def width(self) -> int:
        return min(self._console.width, WIDEST)

    def show(self, *parts: RenderableType) -> None:
        for part in parts:
            self._console.print(Segments(self._drawn(part)))

    def _drawn(self, part: RenderableType) -> list[Segment]:
        segments = self._console.render(part, self._console.options.update_width(self.width))
        return [Segment(it.text.replace(GLUE, NO_BREAK), it.style) for it in segments]

    def plain(self, part: RenderableType) -> str:
        """Its characters, as they would be shown."""
        return "".join(segment.text for segment in self._drawn(part))

    def show_board(self, parts: Sequence[RenderableType]) -> None:
        """Not if it is just as it was, as through an auction: it would only push the story out of sight."""
        before, self._board = self._board, list(map(self.plain, parts))
        if self._board != before:
            self.show(Text(), *parts)

    def say(self, words: str, style: str = "") -> None:
        self.show(text(words, style))

    def quote(self, command: str) -> None:
        """On one line however long, so that it can be copied."""
        self._console.print(Text(f"  {printable(command)}", "bold"), soft_wrap=True)

    def heading(self, words: str) -> None:
        self._console.line()
        rule = text(f"── {words} ", "bold")
        self.show(rule + text("─" * (self.width - rule.cell_len), "dim"))

    def tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            style, seconds = TONES[line.tone]
            if line.tone == "heading":
                self.heading(line.text)
            else:
                mark = " " if line.seat is None else pawn(line.seat)
                wrapped = text(line.text, style).wrap(self._console, max(self.width - 2, 1))
                self.show(Text.assemble(mark, " ", Text("\n  ").join(wrapped)))
            if self.is_paced:
                _pause(seconds)

    def ask(self) -> str:
        """One line, or EOFError. What comes from a pipe is echoed, so that the output reads as a dialogue."""
        if not sys.stdin:
            raise EOFError
        answer = input(PROMPT)[:LONGEST_ANSWER].lstrip("\N{ZERO WIDTH NO-BREAK SPACE}").strip()
        if not self._is_live:
            self._console.print(Text(printable(answer)), soft_wrap=True)
        return answer

    def confide(self, parts: Iterable[RenderableType], before: str, after: str) -> None:
        """Shows a secret on the alternate screen, which leaves no trace to scroll back to."""
        if not self._is_live:
            self.show(*parts)
            return
        self.say(before, "bold")
        self.ask()
        with self._console.screen(hide_cursor=False):
            try:
                self.show(*parts)
                self.say(after, "bold")
                self.ask()
            finally:
                if self._console.is_dumb_terminal:
                    # It has no other screen, and cannot be cleared.
                    self._console.line(SCROLLED_AWAY)
                self._console.clear()
