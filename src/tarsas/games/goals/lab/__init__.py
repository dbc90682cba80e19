"""Goals'n'money in the lab."""

from tarsas.games.goals.lab.even_matches import drill
from tarsas.games.goals.lab.faults import faults
from tarsas.games.goals.lab.measures import measures
from tarsas.games.goals.lab.mechanisms import CORE_MECHANISMS, mechanisms
from tarsas.games.goals.lab.tracks import TRACKS
from tarsas.games.goals.lab.watcher import Watcher
from tarsas.spec.study import Study

STUDY = Study(measures, Watcher, TRACKS, drill, mechanisms, faults, seats_within=0.06, core=CORE_MECHANISMS)
