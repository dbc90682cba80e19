"""Tables that wait for a person: their clocks, and the notices that their players have asked for."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import case, func, or_, select, update

from tarsas.store import schema
from tarsas.store.database import Database
from tarsas.table.clock import REMINDER

_tables, _seats, _devices, _facts = schema.tables, schema.seats, schema.devices, schema.facts

# Seconds between the marks that show the server to be up, and without one after which it was down.
MARK_EVERY, DOWN_AFTER = 3, 8
# Seconds. Whoever leaves a table later than this into their turn has seen that it is theirs.
NEWS_FOR = 600
TURN, REMINDED = 1, 2


class Wait(NamedTuple):
    """It is owed its `nudge`: the notice of the turn, or the reminder."""

    table_id: str
    game: str
    since: float
    deadline: float | None
    player: str
    holder: str
    name: str
    status: str
    nudge: int


class Waits:
    def __init__(self, database: Database) -> None:
        self._database = database

    def discount_downtime(self, now: float) -> None:
        """Puts each deadline off by the time that no process was up. With none, it writes nothing."""
        is_mark, is_timed = _facts.c.key == "up-at", _tables.c.deadline.is_not(None)
        mark = select(_facts.c.value).where(is_mark)
        with self._database.reading() as connection:
            if not connection.execute(select(_tables.c.id).where(is_timed).limit(1)).first():
                return
            if 0 <= now - float(connection.scalar(mark) or 0) < MARK_EVERY:
                return
        with self._database.writing() as connection:
            connection.execute(
                self._database.inserting(_facts).on_conflict_do_nothing(), {"key": "up-at", "value": "0"}
            )
            up_at = float(connection.execute(mark.with_for_update()).scalar_one())
            if now - up_at > DOWN_AFTER:
                since = _tables.c.waiting_since
                lost = now - case((since > up_at, since), else_=up_at)
                connection.execute(
                    update(_tables)
                    .where(is_timed, since < now)
                    .values(
                        waiting_since=since + lost,
                        deadline=_tables.c.deadline + lost,
                        sequence=_tables.c.sequence + 1,
                    )
                )
            connection.execute(update(_facts).where(is_mark).values(value=repr(now)))

    def owed(self, now: float) -> list[Wait]:
        """Only those whose player has asked for notices."""
        since, deadline, nudges = (
            _tables.c.waiting_since,
            _tables.c.deadline,
            func.coalesce(_tables.c.nudges, 0),
        )
        is_pressing = deadline - (deadline - since) * REMINDER < now
        asks = select(_devices.c.player).where(
            _devices.c.player == _seats.c.player, _devices.c.subscription.is_not(None)
        )
        is_host = (_tables.c.status == "gathering") & (_seats.c.holder == _tables.c.host)
        is_awaited = (_seats.c.seat == _tables.c.actor) | is_host
        waits = (
            select(
                _tables.c.id, _tables.c.game, since, deadline, _seats.c.player, _seats.c.holder, _seats.c.name
            )
            .add_columns(_tables.c.status, nudge := case((is_pressing, REMINDED), else_=TURN))
            .join(_seats, (_seats.c.table_id == _tables.c.id) & is_awaited & _seats.c.bot.is_(None))
            .where(or_(since > now - NEWS_FOR, deadline > now), nudges < nudge, asks.exists())
        )
        with self._database.reading() as connection:
            return [Wait(*row) for row in connection.execute(waits)]

    def claim(self, wait: Wait) -> list[str]:
        """The subscriptions to tell. Of several processes, only one is given any."""
        is_owed = (_tables.c.waiting_since == wait.since) & (func.coalesce(_tables.c.nudges, 0) < wait.nudge)
        own = select(_devices.c.subscription).where(_devices.c.player == wait.player)
        with self._database.writing() as connection:
            claiming = update(_tables).where(_tables.c.id == wait.table_id, is_owed).values(nudges=wait.nudge)
            return (
                list(filter(None, connection.scalars(own))) if connection.execute(claiming).rowcount else []
            )

    def subscribe(self, player: str, device: str, subscription: str | None) -> None:
        with self._database.writing() as connection:
            own = update(_devices).where(_devices.c.player == player, _devices.c.device == device)
            connection.execute(own.values(subscription=subscription))

    def drop(self, subscription: str) -> None:
        with self._database.writing() as connection:
            connection.execute(
                update(_devices).where(_devices.c.subscription == subscription).values(subscription=None)
            )

    def push_key(self, make: Callable[[], str]) -> str:
        """The server's private key, which browsers tie their subscriptions to. The first to ask makes it."""
        with self._database.writing() as connection:
            first = self._database.inserting(_facts).values(key="push-key", value=make())
            connection.execute(first.on_conflict_do_nothing())
            return str(connection.scalar(select(_facts.c.value).where(_facts.c.key == "push-key")))
