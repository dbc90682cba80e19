"""A round as a draft: each club in turn takes the best field that is left, so a field taken is also denied.

The turns of a round hardly touch one another, so each is searched alone, and their effects are multiplied.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from tarsas.core.moves import number_of
from tarsas.games.goals.bots.expert.evaluation import Evaluation
from tarsas.games.goals.bots.expert.judge import Judge, Weighed
from tarsas.games.goals.bots.expert.later_turns import carried, rest_of_round, with_later_turns
from tarsas.games.goals.bots.expert.tree import Tree
from tarsas.games.goals.bots.strength import log_odds_of
from tarsas.games.goals.rules.kinds import MATCH_FIELDS
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.rounds import begin_turn
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.turn import free_fields
from tarsas.search.expectimax import MaxNode, Subtree, Values, solve

# For each free row, every seat's chance once one club has made the most of it.
Rows = Mapping[int, Values]

# The moves whose round is played out, and how far behind the best they may be, in log-odds.
_SHORTLIST = 3
_MARGIN = 0.3


class Draft:
    """The state is before the round's first turn, or at the start of one. `tree` makes a turn's tree."""

    def __init__(self, state: State, evaluate: Evaluation, tree: Callable[[], Tree]) -> None:
        self._state, self._evaluate, self._tree = state, evaluate, tree
        self._rows: dict[tuple[int, Money], Rows] = {}
        (self.before,) = evaluate([self._turn_of(state.seat)])

    def rows(self, seat: int, paid: Money = 0) -> Rows:
        if (seat, paid) not in self._rows:
            state = self._turn_of(seat)
            state.clubs[seat].cash -= paid
            solve(turn := self._tree().fields(state), self._evaluate)
            ways = [*turn.moves.items()]
            for move, loan in turn.moves.items():
                if isinstance(loan, MaxNode) and move.startswith("borrow"):
                    ways += loan.moves.items()
            column = state.edition.column(state.round)
            goes = [(column[number_of(go) - 1], node.values) for go, node in ways if go.startswith("go")]
            best = dict(sorted(goes, key=lambda go: go[1][seat]))
            rows = map(number_of, free_fields(state))
            self._rows[seat, paid] = {row: best[column[row - 1]] for row in rows}
        return self._rows[seat, paid]

    def played(
        self, chances: Values, seats: Sequence[int], taken: Collection[int], paid: Mapping[int, Money]
    ) -> Values:
        """The chances after these seats' turns, some having first paid a sum. Each minds what it denies."""
        tables = [(seat, self.rows(seat, paid.get(seat, 0))) for seat in seats]
        for place, (seat, rows) in enumerate(tables):
            picks = {row: carried(chances, self.before, rows[row]) for row in rows if row not in taken}
            ends = {
                row: self._greedily(picks[row], tables[place + 1 :], [*taken, row])[seat] for row in picks
            }
            row = max(ends, key=ends.__getitem__)
            chances, taken = picks[row], [*taken, row]
        return chances

    def after_each(self, state: State, turn: MaxNode[State]) -> Weighed:
        """The mover's chance at the end of the round, after each first move of this solved turn."""
        seat, taken = state.seat, [state.clubs[moved].row or 0 for moved in state.moved]
        rivals = state.clockwise(seat)[1 : len(state.clubs) - len(taken)]
        return {
            move: self.played(node.values, rivals, [*taken, _row(move, node)], {})[seat]
            for move, node in turn.moves.items()
        }

    def _greedily(self, chances: Values, tables: Iterable[tuple[int, Rows]], taken: list[int]) -> Values:
        for seat, rows in tables:
            taken.append(
                row := max([row for row in rows if row not in taken], key=lambda row: rows[row][seat])
            )
            chances = carried(chances, self.before, rows[row])
        return chances

    def _turn_of(self, seat: int) -> State:
        state = self._state.copy()
        state.queue = state.entrants = ()
        state.bid, state.bidder = 0, None
        if state.phase != "go" or seat != state.turn:
            begin_turn(state, seat)
        return state


def draft_of(judge: Judge, state: State) -> Draft:
    return Draft(state, judge.evaluate, lambda: judge.tree(rough=True))


def weigh_fields(judge: Judge) -> Weighed:
    """The draft makes a shortlist. For that, a match is solved exactly, and the rivals answer the outcome."""
    state, seat = judge.state, judge.seat
    solve(turn := judge.tree().fields(state), judge.evaluate)
    drafted = draft_of(judge, state).after_each(state, turn)
    ranked = sorted(drafted, key=lambda move: -drafted[move])
    best = log_odds_of(drafted[ranked[0]])
    close = [move for move in ranked if best - log_odds_of(drafted[move]) < _MARGIN]
    shortlist = list(dict.fromkeys([*close[:_SHORTLIST], *judge.asked]))
    if len(shortlist) == 1:
        return {shortlist[0]: drafted[shortlist[0]]}

    def later(start: State) -> Values:
        return rest_of_round(start, judge.evaluate, lambda: judge.tree(rough=True))

    def played_out(world: State) -> Weighed:
        column, chances = world.edition.column(world.round), {}
        for move in shortlist:
            exact = move.startswith("go") and column[number_of(move) - 1] in MATCH_FIELDS
            node = turn.moves.get(move) if world is state and not exact else None
            if node is None:
                solve(node := judge.tree(exact).decision(world, [move]), judge.evaluate)
            chances[move] = with_later_turns(node, later)[seat]
        return chances

    return judge.averaged(played_out)


def _row(move: str, node: Subtree[State]) -> int:
    return number_of(node.best() if isinstance(node, MaxNode) and move.startswith("borrow") else move)
