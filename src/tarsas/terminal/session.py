"""A sitting from its greeting to its end, and leaving it in any way with nothing lost."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.text import Text

from tarsas.art.characters import Listed, player, text
from tarsas.bots.levels import is_shipped
from tarsas.bots.names import BOT_TITLES
from tarsas.core.errors import BadInput
from tarsas.core.standings import standings
from tarsas.spec.terminal import Sight
from tarsas.terminal.plain import terminal_of
from tarsas.terminal.question import Question, Quit
from tarsas.terminal.saves import SaveFile, new_save
from tarsas.terminal.screen import Screen
from tarsas.terminal.sitting import Sitting
from tarsas.words.voice import Voice

# Ctrl-C, `kill`, and a terminal that is closed.
ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Session:
    def __init__(self, sitting: Sitting, file: SaveFile, screen: Screen) -> None:
        self._sitting, self._file, self._screen = sitting, file, screen
        setup = sitting.game.setup
        self._narrator = sitting.spec.narrator(setup.edition, Voice(setup.names, sitting.language))
        self._voice = self._narrator.voice
        self._trouble = ""

    def run(self) -> None:
        """However this ends, the game is saved before another word is written."""
        self._file.write(self._sitting)
        with _one_interruption():
            try:
                with suppress(Quit, EOFError):
                    self._greet()
                    self._play()
            finally:
                _ignore_interruptions()
                self._keep()
                self._part()

    def _title(self, bot: str) -> str:
        """A level's title, or else the file and class of a programmer's own bot."""
        return self._voice.say(BOT_TITLES[bot]).lower() if bot in BOT_TITLES else bot

    def _greet(self) -> None:
        say, spec, screen = self._voice.say, self._sitting.spec, self._screen
        screen.heading(say("{title}, a game by {designer}", title=spec.title, designer=spec.designer))
        screen.say(self._narrator.blurb())
        edition = spec.edition_words(self._sitting.game.setup.edition, self._voice)
        screen.say(say("Edition: {name}", name=edition.title))
        if edition.line:
            screen.say(edition.line)
        seats = [
            player(seat, name) + text(f" ({self._title(bot.name)})" if bot else "")
            for seat, (name, bot) in enumerate(zip(self._voice.names, self._sitting.bots, strict=True))
        ]
        screen.show(Listed(text(f"{say('Players')}:"), seats))
        screen.say(say("Type a number to move, “hint” for advice, or “help”."))
        if screen.is_paced:
            screen.say(say("Enter hurries the other players' moves."))
        if self._sitting.shares_secrets:
            screen.say(say("On your move, “secret” shows what the others may not see."))
        screen.say(say("Every move is saved. To carry on after a break:"))
        screen.quote(self._resume_command())
        screen.show(Text())

    def _play(self) -> None:
        sitting = self._sitting
        while (actor := sitting.game.actor) is not None:
            if move := sitting.unasked():
                self._screen.tell(self._narrator.lines(sitting.play(move)))
                continue
            assert isinstance(actor, int)
            move = Question(sitting, actor, self._narrator, self._screen, self._save_as).answer()
            events = sitting.play(move) if move else []
            # What the dice and the bots do next follows from the seed, so it can wait for the next save.
            known = self._trouble
            self._keep()
            if self._trouble and not known:
                self._warn()
            self._screen.tell(self._narrator.lines(events))
        self._show_result()

    def _show_result(self) -> None:
        game, screen, narrator = self._sitting.game, self._screen, self._narrator
        view = game.view()
        screen.heading(self._voice.say("The game is over"))
        terminal = terminal_of(self._sitting.spec, narrator)
        last = Sight(game.setup.edition, self._voice, view, self._sitting.people[0], (), screen.width)
        screen.show(*terminal.board(last), Text())
        for place, seat in standings(game):
            figures = map(text, narrator.figures(view, seat))
            screen.show(
                Listed(text(f"{place}. ") + player(seat, self._voice.names[seat]) + text(":"), figures, ", ")
            )
        winners = view["winners"]
        names = self._voice.players(winners)
        screen.say(
            self._voice.count("Winner: {names}", "Winners: {names}", len(winners), names=names), "bold"
        )

    def _keep(self) -> None:
        """A full disk does not end the game, and a file that someone else has changed is left to them."""
        if self._file.is_taken:
            self._file = new_save(self._sitting.spec.id)
        try:
            self._file.write(self._sitting)
            self._trouble = ""
        except BadInput as error:
            self._trouble = self._voice.error(error)

    def _warn(self) -> None:
        advice = self._voice.say("Type “save” and a file's name to save the game elsewhere.")
        self._screen.say(f"{self._trouble} {advice}", "bold red")

    def _save_as(self, name: str) -> None:
        path = Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111 - it never raises
        file = SaveFile(path) if name and not self._file.is_at(path) else self._file
        try:
            file.write(self._sitting)
        except BadInput as error:
            self._screen.say(self._voice.error(error), "red")
            return
        self._file, self._trouble = file, ""
        self._tell_where()

    def _part(self) -> None:
        try:
            self._screen.show(Text())
            if self._trouble:
                self._screen.say(self._trouble, "bold red")
                self._screen.say(self._voice.say("The latest moves are not saved."), "bold red")
            else:
                self._tell_where()
        except OSError:
            # The terminal is gone. Python flushes once more on exit, which must not fail.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _tell_where(self) -> None:
        if self._sitting.game.actor is None:
            self._screen.say(self._voice.say("The game is saved. To read it through:"))
            self._screen.quote(_command("replay", str(self._file.path)))
        else:
            self._screen.say(self._voice.say("The game is saved. To carry on:"))
            self._screen.quote(self._resume_command())

    def _resume_command(self) -> str:
        bots = [bot.name for bot in self._sitting.bots if bot]
        own = (
            ["--bots", ",".join(bots)] if not all(is_shipped(bot, self._sitting.spec) for bot in bots) else []
        )
        return _command("play", self._sitting.spec.id, "--resume", str(self._file.path), *own)


def _command(*words: str) -> str:
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["tarsas", *words])


def _ignore_interruptions() -> None:
    for ending in ENDINGS:
        signal.signal(ending, signal.SIG_IGN)


@contextmanager
def _one_interruption() -> Iterator[None]:
    """Each way of being ended acts like Ctrl-C, and a second cannot cut the saving short."""

    def interrupt(*_: object) -> None:
        _ignore_interruptions()
        raise KeyboardInterrupt

    before = {ending: signal.signal(ending, interrupt) for ending in ENDINGS}
    try:
        yield
    finally:
        for ending, handler in before.items():
            signal.signal(ending, handler)
