"""A round as a draft: each club in turn takes the best field that is left, so a field taken is also denied.

The turns of a round hardly touch one another, so each is searched alone, and their effects are multiplied.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import log

from tarsas.core.moves import number_of
from tarsas.games.goals.bots.expert.judge import Judge, Weighed
from tarsas.games.goals.bots.expert.tree import CHOOSING_A_FIELD
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.rounds import begin_turn
from tarsas.games.goals.rules.state import State
from tarsas.search.expectimax import Choice, Node, Values, leaves, solve

# For each free row, every seat's chance once one club has made the most of it.
Rows = Mapping[int, Values]

# The moves whose round is played out, and how far behind the best they may be, in log-odds.
_SHORTLIST = 3
_MARGIN = 0.3
_MATCH_FIELDS = ("match", "joker")
_TINY = 1e-300


class Draft:
    def __init__(self, judge: Judge, state: State) -> None:
        self._judge, self._state = judge, state
        self._rows: dict[tuple[int, Money], Rows] = {}
        (self.before,) = judge.evaluate([self._turn_of(judge.seat)])

    def rows(self, seat: int, paid: Money = 0) -> Rows:
        if (seat, paid) not in self._rows:
            state = self._turn_of(seat)
            state.clubs[seat].cash -= paid
            solve(turn := self._judge.tree(rough=True).fields(state), self._judge.evaluate)
            ways = [*turn.moves.items()]
            for move, loan in turn.moves.items():
                if isinstance(loan, Choice) and move.startswith("borrow"):
                    ways += loan.moves.items()
            goes = [(number_of(move), node.values) for move, node in ways if move.startswith("go")]
            self._rows[seat, paid] = dict(sorted(goes, key=lambda go: go[1][seat]))
        return self._rows[seat, paid]

    def played(
        self, chances: Values, seats: Sequence[int], taken: Collection[int], paid: Mapping[int, Money]
    ) -> Values:
        """The chances after these seats' turns, some having first paid a sum. Each minds what it denies."""
        tables = [(seat, self.rows(seat, paid.get(seat, 0))) for seat in seats]
        for place, (seat, rows) in enumerate(tables):
            picks = {row: _carried(chances, self.before, rows[row]) for row in rows if row not in taken}
            ends = {
                row: self._greedily(picks[row], tables[place + 1 :], [*taken, row])[seat] for row in picks
            }
            row = max(ends, key=ends.__getitem__)
            chances, taken = picks[row], [*taken, row]
        return chances

    def _greedily(self, chances: Values, tables: Iterable[tuple[int, Rows]], taken: list[int]) -> Values:
        for seat, rows in tables:
            taken.append(
                row := max([row for row in rows if row not in taken], key=lambda row: rows[row][seat])
            )
            chances = _carried(chances, self.before, rows[row])
        return chances

    def _turn_of(self, seat: int) -> State:
        state = self._state.copy()
        state.queue = state.entrants = ()
        state.bid, state.bidder = 0, None
        if state.phase != "go" or seat != state.turn:
            begin_turn(state, seat)
        return state


def weigh_fields(judge: Judge) -> Weighed:
    """The draft makes a shortlist. For that, a match is solved exactly, and the rivals answer the outcome."""
    state, seat = judge.state, judge.seat
    solve(turn := judge.tree().fields(state), judge.evaluate)
    draft, rivals = Draft(judge, state), state.clockwise(seat)[1 : len(state.clubs) - len(state.moved)]
    drafted = {
        move: draft.played(node.values, rivals, [_row(move, node)], {})[seat]
        for move, node in turn.moves.items()
    }
    ranked = sorted(drafted, key=lambda move: -drafted[move])
    close = [move for move in ranked if _log_odds(drafted[ranked[0]]) - _log_odds(drafted[move]) < _MARGIN]
    shortlist = list(dict.fromkeys([*close[:_SHORTLIST], *judge.asked]))
    if len(shortlist) == 1:
        return {shortlist[0]: drafted[shortlist[0]]}

    def played_out(world: State) -> Weighed:
        column, chances = world.edition.column(world.round), {}
        for move in shortlist:
            exact = move.startswith("go") and column[number_of(move) - 1] in _MATCH_FIELDS
            node = turn.moves.get(move) if world is state and not exact else None
            if node is None:
                solve(node := judge.tree(exact).decision(world, [move]), judge.evaluate)
            chances[move] = _to_the_rounds_end(judge, node)[seat]
        return chances

    return judge.averaged(played_out)


def _row(move: str, node: Node[State]) -> int:
    return number_of(node.best() if isinstance(node, Choice) and move.startswith("borrow") else move)


def _to_the_rounds_end(judge: Judge, turn: Node[State]) -> Values:
    """What the later turns do after this turn's likeliest outcome, they are taken to do after every one."""
    ends = leaves(turn)
    going_on = [(weight, leaf) for weight, leaf in ends if leaf.position.phase in CHOOSING_A_FIELD]
    if not going_on:
        return turn.values
    _, likeliest = max(going_on, key=lambda end: end[0])
    solve(next_turn := judge.tree(rough=True).fields(likeliest.position), judge.evaluate)
    later = _to_the_rounds_end(judge, next_turn)
    parts = [[weight * p for p in _carried(leaf.values, likeliest.values, later)] for weight, leaf in ends]
    return [sum(seat) for seat in zip(*parts, strict=True)]


def _carried(chances: Values, before: Values, after: Values) -> Sequence[float]:
    """These chances, changed in the proportions in which `before` became `after`."""
    odds = [chance * new / max(old, _TINY) for chance, old, new in zip(chances, before, after, strict=True)]
    return [part / total for part in odds] if (total := sum(odds)) else chances


def _log_odds(chance: float) -> float:
    return log(max(chance, _TINY) / max(1 - chance, _TINY))
