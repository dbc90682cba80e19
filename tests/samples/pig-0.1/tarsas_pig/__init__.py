"""Pig, the folk dice game, as a third game for Társas."""

from tarsas.spec import GameSpec
from tarsas_pig.rules import RULES

SPEC = GameSpec(__name__, RULES, title="Pig", designer="Anonymous")
