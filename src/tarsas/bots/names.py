"""What bots are called, at a table and in the terminal."""

from tarsas.words.voice import later

BOT_TITLES = {
    "easy": later("Easy bot"),
    "medium": later("Medium bot"),
    "expert": later("Expert bot"),
    "random": later("Random bot"),
}
BOT_NAMES = ("Robi", "Csipi", "Zümi", "Kütyü", "Bitke", "Csavar")
