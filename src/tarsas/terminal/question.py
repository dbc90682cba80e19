"""One decision of one person: the board, the menu, and the commands that may come before the move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from urllib.parse import parse_qsl

from rich.console import RenderableType
from rich.table import Table

from tarsas.art.characters import text
from tarsas.core.errors import Malformed, quoted
from tarsas.core.moves import typed_number
from tarsas.core.rules import View
from tarsas.spec.decision import Choice
from tarsas.spec.moment import moment_of_mover
from tarsas.spec.terminal import Sight
from tarsas.terminal import advice
from tarsas.terminal.listing import listing
from tarsas.terminal.menu import Menu, menu_of, way_to
from tarsas.terminal.plain import PlainTerminal, terminal_of
from tarsas.terminal.screen import Screen
from tarsas.terminal.sitting import Sitting
from tarsas.terminal.typed import folded, meant
from tarsas.words.narrator import Narrator
from tarsas.words.voice import later

# Each is understood in English and in the game's language.
COMMANDS = {
    later("hint"): later("The expert bot's move, and why."),
    later("odds"): later("Your chance in the match after each of your moves."),
    later("board"): later("The whole board, with every card."),
    later("words"): later("The board in words."),
    later("secret"): later("What only you may see, such as your mission."),
    later("orders"): later("Standing orders: decisions that are made for you."),
    later("save"): later("Where the game is saved. With a file's name, it is saved there from now on."),
    later("help"): later("This list."),
    later("quit"): later("Leave the game, to carry on later. So does Ctrl-C."),
}
SHORT_FORMS = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "b": "board"}


class Quit(Exception):
    """The person asks to leave."""


class Question:
    def __init__(
        self,
        sitting: Sitting,
        seat: int,
        narrator: Narrator[View],
        screen: Screen,
        save: Callable[[str], None],
    ) -> None:
        self._sitting, self._narrator, self._screen, self._save = sitting, narrator, screen, save
        self._voice, self._game = narrator.voice, sitting.game
        self._terminal = terminal_of(sitting.spec, narrator)
        view = self._game.view_for(sitting.viewers)
        self._sight = Sight(
            self._game.setup.edition, self._voice, view, seat, self._game.legal(), screen.width
        )
        self._prompter = sitting.spec.prompter(self._game.setup.edition, self._voice)
        self._draft, self._menu = "", self._menu_for("")
        self._gave_orders = False

    def answer(self) -> str | None:
        """A legal move, or None once standing orders were given, which may make the move."""
        self._screen.show_board(list(self._terminal.board(self._sight)))
        # Among people, odds are help, and so are asked for in the open.
        if len(self._sitting.people) == 1:
            self._screen.show(*advice.odds_now(self._sitting, self._voice))
        self._offer()
        while not self._gave_orders:
            line = self._screen.ask()
            if not line:
                self._offer()
            elif not self._obeys(line) and (move := self._chosen(line)):
                return move
        return None

    def _menu_for(self, draft: str) -> Menu:
        return menu_of(self._prompter.decision(moment_of_mover(self._game, draft)), draft)

    def _named(self, move: str) -> str:
        """As the menu has it, if it does, and as it can be typed."""
        written = self._voice.in_own_quotes(quoted(move))
        way = way_to(move, self._menu_for, self._draft, {self._draft})
        return f"{' → '.join(way)} ({written})" if way else written

    def _offer(self, draft: str = "") -> None:
        self._sight = replace(self._sight, width=self._screen.width)
        self._draft, self._menu = draft, self._menu_for(draft)
        self._screen.show(*listing(self._menu, self._sight))
        if draft:
            self._screen.say(self._voice.say("An empty line goes back."), "dim")

    def _chosen(self, line: str) -> str | None:
        match meant(line, self._menu, self._sight, self._terminal):
            case Choice(move=str(move)) if move in self._sight.legal:
                return move
            case Choice(move=str(move)):
                self._refuse(move, line)
            case Choice(draft=str(draft)):
                self._offer(draft)
            case Choice(order=str(order)):
                self._order(dict(parse_qsl(order)))
            case _:
                self._no_such_number(len(self._menu.choices))
        return None

    def _refuse(self, move: str, line: str) -> None:
        reason = self._game.setup.rules.why_not(self._game.state, move)
        if isinstance(reason, Malformed):
            instead = self._voice.say("Type a number from the list, or “help”.")
            self._screen.say(f"{self._narrator.explain(Malformed(line))} {instead}", "red")
        else:
            self._screen.say(self._narrator.explain(reason), "red")

    def _no_such_number(self, last: int) -> None:
        self._screen.say(self._voice.say("The list goes from 1 to {last}.", last=last), "red")

    def _order(self, settings: Mapping[str, object]) -> None:
        self._sitting.give_orders(self._sight.seat, settings)
        self._gave_orders = True

    def _obeys(self, line: str) -> bool:
        """Carries out a command, if the line is one. A game's own move of that name comes first."""
        word, *rest = line.split(maxsplit=1)
        known = SHORT_FORMS | {folded(it): name for name in COMMANDS for it in (name, self._voice.say(name))}
        command = known.get(folded(word))
        if command is None or (rest and command != "save") or line.lower() in self._sight.legal:
            return False
        if command == "quit":
            raise Quit
        if command == "save":
            self._save("".join(rest))
        else:
            getattr(self, f"_{command}")()
        return True

    def _help(self) -> None:
        say, legal = self._voice.say, self._sight.legal
        how = say(
            "Type a number from the list, a word that only one choice has, or a move such as {move}. "
            "An empty line shows the list again.",
            move=self._voice.in_own_quotes(quoted(legal[0])),
        )
        spec = self._sitting.spec
        has = {"odds": spec.odds(), "secret": self._game.setup.rules.forget, "orders": spec.standing_orders()}
        table = Table.grid(padding=(0, 2))
        for name, meaning in COMMANDS.items():
            if has.get(name, True):
                table.add_row(text(f"  {say(name)}", "bold cyan"), text(say(meaning)))
        self._screen.show(text(how), table)

    def _board(self) -> None:
        self._screen.show(*self._terminal.board(replace(self._sight, whole=True)))
        self._offer()

    def _words(self) -> None:
        self._screen.show(*PlainTerminal(self._narrator).board(self._sight))
        self._offer()

    def _secret(self) -> None:
        """The parts of this seat's board that a spectator's lacks."""
        own, public = (
            list(self._terminal.board(replace(self._sight, view=self._game.view(seat), whole=True)))
            for seat in (self._sight.seat, None)
        )
        known = set(map(self._screen.plain, public))
        if hidden := [part for part in own if self._screen.plain(part) not in known]:
            self._confide(hidden)
        else:
            self._screen.say(self._voice.say("You have no secret now."))

    def _confide(self, parts: Iterable[RenderableType]) -> None:
        if not self._sitting.shares_secrets:
            self._screen.show(*parts)
            return
        say, name = self._voice.say, self._voice.names[self._sight.seat]
        before = say("Only {name} may see this. When the others look away, press Enter.", name=name)
        self._screen.confide(parts, before, say("Press Enter to hide it."))

    def _hint(self) -> None:
        """It is as secret as the mission that it works towards."""
        self._confide(list(advice.hint(self._sitting, self._voice, self._named)))

    def _odds(self) -> None:
        if not self._sitting.spec.odds():
            self._screen.say(self._voice.say("This game has no odds. Type “hint” for advice."))
        elif now := list(advice.odds_now(self._sitting, self._voice)):
            self._screen.show(*now, *advice.odds_by_move(self._sitting, self._voice, self._named))
        else:
            self._screen.say(self._voice.say("There are odds only in a match, once the line-ups are set."))

    def _orders(self) -> None:
        say, standing = self._voice.say, self._sitting.spec.standing_orders()
        if not standing:
            self._screen.say(say("This game has no standing orders."))
            return
        options, given = standing.options(self._voice), self._sitting.orders_of(self._sight.seat)
        now = [Choice(it.title, detail=dict(it.choices).get(getattr(given, it.key), "")) for it in options]
        if (which := self._pick(say("Standing orders"), now)) is not None:
            option = options[which]
            if (
                value := self._pick(option.title, [Choice(title) for _, title in option.choices])
            ) is not None:
                self._order({option.key: option.choices[value][0]})
                return
        self._offer()

    def _pick(self, prompt: str, choices: Sequence[Choice]) -> int | None:
        menu = Menu(prompt, self._voice.say("An empty line goes back."), choices)
        self._screen.show(*listing(menu, replace(self._sight, legal=())))
        while line := self._screen.ask():
            if (number := typed_number(line) or 0) in range(1, len(choices) + 1):
                return number - 1
            self._no_such_number(len(choices))
        return None
