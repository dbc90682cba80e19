"""Goals'n'money, by Csetneki Sándor: football management with loans, auctions, bets and dice duels."""

from tarsas.games.goals.rules import RULES
from tarsas.spec import GameSpec

SPEC = GameSpec(__name__, RULES, title="Goals'n'money", designer="Csetneki Sándor", default_edition="house")
