"""Kocka Burger in the lab."""

from tarsas.games.burger.lab.faults import faults, unchecked
from tarsas.games.burger.lab.measures import measures
from tarsas.games.burger.lab.mechanisms import CORE_MECHANISMS, mechanisms, note_orders
from tarsas.games.burger.lab.tracks import TRACKS
from tarsas.games.burger.lab.watcher import Watcher
from tarsas.spec.study import Study

STUDY = Study(
    measures,
    Watcher,
    TRACKS,
    mechanisms=mechanisms,
    faults=faults,
    ending=note_orders,
    core=CORE_MECHANISMS,
    unchecked=unchecked,
)
