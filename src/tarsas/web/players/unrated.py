"""Why a game is not rated, in words."""

from tarsas.words.voice import later

UNRATED = {
    "hint": later("a hint was taken"),
    "undo": later("a decision was taken back"),
    "stand-in": later("a bot stood in for a player"),
    "position": later("it began from a position"),
    "edition": later("it has an edition of its own"),
    "real-table": later("its dice were entered by hand"),
}
